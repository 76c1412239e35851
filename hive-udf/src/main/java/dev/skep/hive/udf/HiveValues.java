package dev.skep.hive.udf;

import static java.time.ZoneOffset.UTC;

import dev.skep.core.type.DecimalType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveIntervalDayTime;
import org.apache.hadoop.hive.common.type.HiveIntervalYearMonth;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.SettableStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardUnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.UnionObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TimestampLocalTZTypeInfo;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Copies values between Skep's form and the form that an object inspector reads. */
final class HiveValues {
  private HiveValues() {}

  static @Nullable Object[] toHive(List<@Nullable Object> values, ObjectInspector[] inspectors) {
    @Nullable Object[] converted = new Object[inspectors.length];
    for (int index = 0; index < converted.length; index++) {
      converted[index] = toHive(values.get(index), inspectors[index]);
    }
    return converted;
  }

  static @Nullable Object toHive(@Nullable Object value, ObjectInspector inspector) {
    return switch (value) {
      case null -> null;
      case List<?> elements -> {
        List<@Nullable Object> list = new ArrayList<>();
        elements.forEach(
            element ->
                list.add(
                    toHive(
                        element,
                        ((ListObjectInspector) inspector).getListElementObjectInspector())));
        yield list;
      }
      case MapValue map -> mapToHive(map, (MapObjectInspector) inspector);
      case StructValue struct -> structToHive(struct, (SettableStructObjectInspector) inspector);
      case UnionValue(int tag, Object held) ->
          new StandardUnionObjectInspector.StandardUnion(
              (byte) tag,
              toHive(held, ((UnionObjectInspector) inspector).getObjectInspectors().get(tag)));
      default -> primitiveToHive(value, (PrimitiveObjectInspector) inspector);
    };
  }

  private static Object mapToHive(MapValue value, MapObjectInspector inspector) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int index = 0; index < value.size(); index++) {
      map.put(
          toHive(value.keys().get(index), inspector.getMapKeyObjectInspector()),
          toHive(value.values().get(index), inspector.getMapValueObjectInspector()));
    }
    return map;
  }

  private static Object structToHive(StructValue value, SettableStructObjectInspector inspector) {
    Object struct = inspector.create();
    for (int index = 0; index < value.fields().size(); index++) {
      StructField field = inspector.getAllStructFieldRefs().get(index);
      inspector.setStructFieldData(
          struct, field, toHive(value.get(index), field.getFieldObjectInspector()));
    }
    return struct;
  }

  private static Object primitiveToHive(Object value, PrimitiveObjectInspector inspector) {
    if (inspector.preferWritable()
        && inspector.getPrimitiveCategory() == PrimitiveObjectInspector.PrimitiveCategory.STRING) {
      return new Text(((Bytes) value).toByteArray());
    }
    PrimitiveTypeInfo type = inspector.getTypeInfo();
    Object object =
        switch (value) {
          case Bytes bytes ->
              switch (type.getPrimitiveCategory()) {
                case BINARY -> bytes.toByteArray();
                case CHAR -> new HiveChar(bytes.toString(), ((BaseCharTypeInfo) type).getLength());
                case VARCHAR ->
                    new HiveVarchar(bytes.toString(), ((BaseCharTypeInfo) type).getLength());
                default -> bytes.toString();
              };
          case BigDecimal decimal -> HiveDecimal.create(decimal);
          case LocalDate date -> Date.ofEpochDay((int) date.toEpochDay());
          case LocalDateTime time ->
              Timestamp.ofEpochSecond(time.toEpochSecond(UTC), time.getNano());
          case Instant instant ->
              new TimestampTZ(instant.atZone(((TimestampLocalTZTypeInfo) type).timeZone()));
          case Period period -> new HiveIntervalYearMonth((int) period.toTotalMonths());
          case Duration duration ->
              new HiveIntervalDayTime(duration.getSeconds(), duration.getNano());
          default -> value;
        };
    return inspector.preferWritable()
        ? PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(type)
            .getPrimitiveWritableObject(object)
        : object;
  }

  /** A copy, since users' code reuses the objects that it returns. */
  static @Nullable Object fromHive(@Nullable Object object, ObjectInspector inspector) {
    if (object == null) {
      return null;
    }
    return switch (inspector) {
      case ListObjectInspector list ->
          allFromHive(list.getList(object), list.getListElementObjectInspector());
      case MapObjectInspector map -> {
        Map<?, ?> entries = map.getMap(object);
        yield new MapValue(
            allFromHive(entries.keySet(), map.getMapKeyObjectInspector()),
            allFromHive(entries.values(), map.getMapValueObjectInspector()));
      }
      case StructObjectInspector struct -> structFromHive(object, struct);
      case UnionObjectInspector union ->
          new UnionValue(
              union.getTag(object),
              fromHive(
                  union.getField(object), union.getObjectInspectors().get(union.getTag(object))));
      default -> primitiveFromHive(object, (PrimitiveObjectInspector) inspector);
    };
  }

  private static List<@Nullable Object> allFromHive(
      Collection<?> objects, ObjectInspector inspector) {
    List<@Nullable Object> values = new ArrayList<>(objects.size());
    objects.forEach(object -> values.add(fromHive(object, inspector)));
    return values;
  }

  static StructValue structFromHive(Object object, StructObjectInspector inspector) {
    List<@Nullable Object> values = new ArrayList<>();
    for (StructField field : inspector.getAllStructFieldRefs()) {
      values.add(
          fromHive(inspector.getStructFieldData(object, field), field.getFieldObjectInspector()));
    }
    return new StructValue(values);
  }

  private static @Nullable Object primitiveFromHive(
      Object object, PrimitiveObjectInspector inspector) {
    if (object instanceof Text text
        && inspector.getPrimitiveCategory() == PrimitiveObjectInspector.PrimitiveCategory.STRING) {
      return Bytes.copyOf(text.getBytes(), 0, text.getLength());
    }
    return switch (inspector.getPrimitiveJavaObject(object)) {
      case null -> null;
      case String text -> Bytes.of(text);
      case byte[] bytes -> Bytes.wrap(bytes.clone());
      case HiveChar text -> Bytes.of(text.getStrippedValue());
      case HiveVarchar text -> Bytes.of(text.getValue());
      case HiveDecimal decimal -> {
        DecimalTypeInfo type = (DecimalTypeInfo) inspector.getTypeInfo();
        yield new DecimalType(type.precision(), type.scale()).fit(decimal.bigDecimalValue());
      }
      case Date date -> LocalDate.ofEpochDay(date.toEpochDay());
      case Timestamp time ->
          LocalDateTime.ofEpochSecond(time.toEpochSecond(), time.getNanos(), UTC);
      case TimestampTZ time -> time.getZonedDateTime().toInstant();
      case HiveIntervalYearMonth months -> Period.ofMonths(months.getTotalMonths());
      case HiveIntervalDayTime length ->
          Duration.ofSeconds(length.getTotalSeconds(), length.getNanos());
      case Object boxed -> inspector.getJavaPrimitiveClass().cast(boxed);
    };
  }
}
