package dev.skep.storage.format;

import com.google.common.collect.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.functions.Casts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns values of the type that a file holds into the type that its table now has. */
public final class Conversions {
  private static final ErrorCode INCOMPATIBLE_COLUMN =
      ErrorCode.execution("INCOMPATIBLE_COLUMN", "Values stored as %s cannot be read as %s");

  private Conversions() {}

  /** A conversion for the use of one thread. Members of structs correspond by position. */
  public static UnaryOperator<@Nullable Object> between(
      Type from, Type to, StorageContext context) {
    if (from.equals(to) || from.kind() == Kind.VOID) {
      return value -> value;
    }
    if (!from.isNested() && !to.isNested()) {
      return Casts.converter(from, to, context.functions());
    }
    Function<Object, @Nullable Object> conversion = ofNested(from, to, context);
    return value -> value == null ? null : conversion.apply(value);
  }

  private static Function<Object, @Nullable Object> ofNested(
      Type from, Type to, StorageContext context) {

    if (from.kind() != to.kind()) {
      throw INCOMPATIBLE_COLUMN.of(from, to);
    }
    List<UnaryOperator<@Nullable Object>> children =
        Streams.zip(
                from.children().stream(),
                to.children().stream(),
                (old, now) -> between(old, now, context))
            .toList();
    int width = to.children().size();
    return value ->
        switch (value) {
          case List<?> list -> all(list, children.getFirst());
          case MapValue map ->
              new MapValue(
                  all(map.keys(), children.getFirst()), all(map.values(), children.getLast()));
          case UnionValue union ->
              union.tag() < width
                  ? new UnionValue(union.tag(), children.get(union.tag()).apply(union.value()))
                  : null;
          default -> {
            @Nullable Object[] fields = new Object[width];
            for (int index = 0; index < children.size(); index++) {
              fields[index] = children.get(index).apply(((StructValue) value).get(index));
            }
            yield StructValue.of(fields);
          }
        };
  }

  private static List<@Nullable Object> all(
      List<?> values, UnaryOperator<@Nullable Object> conversion) {
    List<@Nullable Object> converted = new ArrayList<>(values.size());
    values.forEach(value -> converted.add(conversion.apply(value)));
    return converted;
  }
}
