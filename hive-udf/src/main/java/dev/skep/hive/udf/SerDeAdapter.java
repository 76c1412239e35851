package dev.skep.hive.udf;

import static java.util.stream.Collectors.joining;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.UserSerDe;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.SerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Runs a user's SerDe over lines of text. Its methods are found by name, since the types that
 * declare them changed from one release of Hive to the next.
 */
public final class SerDeAdapter implements UserSerDe.Adapter {
  private static final ErrorCode NOT_A_SERDE =
      ErrorCode.execution(
          "NOT_A_SERDE", "The class %s does not extend AbstractSerDe, nor implement SerDe");

  @Override
  public UserSerDe open(Class<?> userClass, Layout layout, Settings settings) {
    UserClass user = new UserClass(userClass.getSimpleName(), userClass);
    if (!user.is(SerDe.class)) {
      throw NOT_A_SERDE.of(userClass.getName());
    }
    return user.run(() -> new Instance(user, layout, settings));
  }

  private static Properties properties(Layout layout) {
    List<Field> columns = layout.columns();
    Properties properties = new Properties();
    properties.putAll(layout.properties());
    properties.setProperty("name", layout.table() == null ? "" : layout.table().toString());
    properties.setProperty("serialization.lib", layout.format().serde());
    properties.setProperty("column.name.delimiter", ",");
    properties.setProperty("columns", columns.stream().map(Field::name).collect(joining(",")));
    properties.setProperty(
        "columns.types",
        columns.stream().map(column -> column.type().toString()).collect(joining(":")));
    properties.setProperty("columns.comments", "\0".repeat(Math.max(0, columns.size() - 1)));
    return properties;
  }

  private static final class Instance implements UserSerDe {
    private final UserClass user;
    private final Object serde;
    private final Method deserialize;
    private final Method serialize;
    private final StructObjectInspector output;
    private final ObjectInspector input;
    private final Text text = new Text();

    Instance(UserClass user, Layout layout, Settings settings) throws ReflectiveOperationException {
      Class<?> type = user.type();
      this.user = user;
      this.serde = UserClass.construct(type);
      this.deserialize = type.getMethod("deserialize", Writable.class);
      this.serialize = type.getMethod("serialize", Object.class, ObjectInspector.class);
      initialize(JobSettings.of(settings, user), properties(layout));
      this.output = (StructObjectInspector) type.getMethod("getObjectInspector").invoke(serde);
      this.input = Inspectors.of(new StructType(layout.columns()));
    }

    /** Up to Hive 3 a SerDe overrides a method with two parameters, which Hive 4 never calls. */
    private void initialize(Configuration configuration, Properties properties)
        throws ReflectiveOperationException {
      Class<?>[] olderParameters = {Configuration.class, Properties.class};
      Optional<Method> older =
          Arrays.stream(user.type().getMethods())
              .filter(method -> method.getName().equals("initialize"))
              .filter(method -> Arrays.equals(method.getParameterTypes(), olderParameters))
              .findFirst();
      if (older.isPresent()) {
        older.get().invoke(serde, configuration, properties);
      } else {
        user.type()
            .getMethod("initialize", Configuration.class, Properties.class, Properties.class)
            .invoke(serde, configuration, properties, null);
      }
    }

    @Override
    public List<Field> columns() {
      return ((StructType) Inspectors.typeOf(output)).fields();
    }

    @Override
    public List<@Nullable Object> read(Bytes line, List<Integer> positions) {
      return user.run(
          () -> {
            text.set(line.array(), line.offset(), line.length());
            Object row = deserialize.invoke(serde, text);
            List<? extends StructField> fields = output.getAllStructFieldRefs();
            List<@Nullable Object> values = new ArrayList<>(positions.size());
            for (int position : positions) {
              StructField field = fields.get(position);
              values.add(
                  HiveValues.fromHive(
                      row == null ? null : output.getStructFieldData(row, field),
                      field.getFieldObjectInspector()));
            }
            return values;
          });
    }

    @Override
    public Bytes write(List<@Nullable Object> row) {
      return user.run(
          () -> {
            BinaryComparable line =
                (BinaryComparable)
                    serialize.invoke(serde, HiveValues.toHive(new StructValue(row), input), input);
            return Bytes.copyOf(line.getBytes(), 0, line.getLength());
          });
    }
  }
}
