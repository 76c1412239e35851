package dev.skep.core.parcel;

import dev.skep.core.value.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns an object into bytes and back. Beyond what Java can serialize, it takes any record, list,
 * set, map, optional, path or {@link Bytes}, and what is {@link Remade}. Both ends must run the
 * same build and trust each other: the bytes are never stored, and never come from a client.
 */
public final class Parcel {
  private Parcel() {}

  public static byte[] pack(Object contents) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Packer packer = new Packer(bytes)) {
      packer.writeObject(contents);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The loader must see every class of the contents. */
  public static Object unpack(byte[] parcel, ClassLoader classes, Surroundings here) {
    try (Unpacker unpacker = new Unpacker(parcel, classes, here)) {
      return unpacker.readObject();
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Stands in the stream for the object that it makes. */
  private record Substitute(Recipe recipe) implements Serializable {}

  private record RecordRecipe(Class<?> type, @Nullable Object[] components) implements Recipe {
    static RecordRecipe of(Record original) throws IOException {
      RecordComponent[] declared = original.getClass().getRecordComponents();
      @Nullable Object[] components = new Object[declared.length];
      try {
        for (int index = 0; index < declared.length; index++) {
          Method accessor = declared[index].getAccessor();
          accessor.setAccessible(true);
          components[index] = accessor.invoke(original);
        }
      } catch (ReflectiveOperationException e) {
        throw new IOException(e);
      }
      return new RecordRecipe(original.getClass(), components);
    }

    @Override
    public Object follow(Surroundings here) {
      try {
        Constructor<?> canonical =
            type.getDeclaredConstructor(
                Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        return canonical.newInstance(components);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private record BytesRecipe(byte[] bytes) implements Recipe {
    @Override
    public Object follow(Surroundings here) {
      return Bytes.wrap(bytes);
    }
  }

  private static final class Packer extends ObjectOutputStream {
    Packer(OutputStream output) throws IOException {
      super(output);
      enableReplaceObject(true);
    }

    /** The name is enough within one build, and an aggregate sends a parcel for each group. */
    @Override
    protected void writeClassDescriptor(ObjectStreamClass descriptor) throws IOException {
      writeUTF(descriptor.getName());
    }

    @Override
    protected Object replaceObject(Object original) throws IOException {
      return switch (original) {
        case Remade remade -> new Substitute(remade.recipe());
        case Serializable _ -> original;
        case Bytes bytes -> new Substitute(new BytesRecipe(bytes.toByteArray()));
        case Record record -> new Substitute(RecordRecipe.of(record));
        case List<?> list -> new ArrayList<>(list);
        case Set<?> set -> new LinkedHashSet<>(set);
        case Map<?, ?> map -> new LinkedHashMap<>(map);
        case Optional<?> optional -> optional(optional.orElse(null));
        case Path path -> path(path.toString());
        default -> original;
      };
    }

    private static Substitute optional(@Nullable Object value) {
      return new Substitute(_ -> Optional.ofNullable(value));
    }

    private static Substitute path(String text) {
      return new Substitute(_ -> Path.of(text));
    }
  }

  private static final class Unpacker extends ObjectInputStream {
    private final ClassLoader classes;
    private final Surroundings here;

    Unpacker(byte[] parcel, ClassLoader classes, Surroundings here) throws IOException {
      super(new ByteArrayInputStream(parcel));
      this.classes = classes;
      this.here = here;
      enableResolveObject(true);
    }

    @Override
    protected ObjectStreamClass readClassDescriptor() throws IOException, ClassNotFoundException {
      return ObjectStreamClass.lookupAny(Class.forName(readUTF(), false, classes));
    }

    @Override
    protected Class<?> resolveClass(ObjectStreamClass descriptor) {
      return descriptor.forClass();
    }

    @Override
    protected Object resolveObject(Object read) {
      return read instanceof Substitute(Recipe recipe) ? recipe.follow(here) : read;
    }
  }
}
