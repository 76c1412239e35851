package dev.skep.hive.udf;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.type.MapType;
import dev.skep.core.type.Type;
import dev.skep.functions.cast.Coercion;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.WildcardType;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory.ObjectInspectorOptions;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/**
 * The SQL type that a parameter or result of a user's method stands for, and the way there and
 * back.
 */
record JavaForm(
    Type type,
    Function<Object, @Nullable Object> writer,
    Function<Object, @Nullable Object> reader) {
  /** Jars that were built against Hive 1 and 2 have these classes for dates and timestamps. */
  @SuppressWarnings("deprecation")
  private static final Map<Class<?>, JavaForm> OLDER_FORMS =
      Map.of(
          Date.class,
              new JavaForm(
                  DATE,
                  date -> Date.valueOf((LocalDate) date),
                  date -> ((Date) date).toLocalDate()),
          Timestamp.class,
              new JavaForm(
                  TIMESTAMP,
                  time -> Timestamp.valueOf((LocalDateTime) time),
                  time -> ((Timestamp) time).toLocalDateTime()),
          DateWritable.class,
              new JavaForm(
                  DATE,
                  date -> new DateWritable((int) ((LocalDate) date).toEpochDay()),
                  date -> LocalDate.ofEpochDay(((DateWritable) date).getDays())),
          TimestampWritable.class,
              new JavaForm(
                  TIMESTAMP,
                  time -> new TimestampWritable(Timestamp.valueOf((LocalDateTime) time)),
                  time -> ((TimestampWritable) time).getTimestamp().toLocalDateTime()));

  static JavaForm of(java.lang.reflect.Type javaType) {
    JavaForm older = OLDER_FORMS.get(javaType);
    return older != null
        ? older
        : of(
            ObjectInspectorFactory.getReflectionObjectInspector(
                javaType, ObjectInspectorOptions.JAVA));
  }

  /**
   * The form of a parameter for an argument. One that is an Object, or a collection of them, takes
   * it as it is.
   */
  static Optional<JavaForm> ofParameter(java.lang.reflect.Type javaType, Type argument) {
    java.lang.reflect.Type rawType =
        javaType instanceof ParameterizedType generic ? generic.getRawType() : javaType;
    boolean untyped =
        !(javaType instanceof ParameterizedType generic)
            || Arrays.stream(generic.getActualTypeArguments())
                .anyMatch(part -> part.equals(Object.class) || part instanceof WildcardType);
    if (rawType.equals(Object.class)
        || (untyped
            && rawType instanceof Class<?> raw
            && (List.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw)))) {
      Class<?> given = argument instanceof MapType ? LinkedHashMap.class : ArrayList.class;
      boolean fits =
          rawType.equals(Object.class)
              || argument == VOID
              || (argument.isNested() && ((Class<?>) rawType).isAssignableFrom(given));
      return fits
          ? Optional.of(
              of(
                  TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
                      Inspectors.typeInfo(argument))))
          : Optional.empty();
    }
    JavaForm form = of(javaType);
    if (argument.kind() == form.type().kind() && !argument.isNested()) {
      // A class such as HiveDecimal says nothing of precision, so the argument keeps its own.
      return Optional.of(new JavaForm(argument, form.writer(), form.reader()));
    }
    return Coercion.isImplicit(argument, form.type()) ? Optional.of(form) : Optional.empty();
  }

  private static JavaForm of(ObjectInspector inspector) {
    return new JavaForm(
        Inspectors.typeOf(inspector),
        value -> HiveValues.toHive(value, inspector),
        object -> HiveValues.fromHive(object, inspector));
  }

  @Nullable Object write(@Nullable Object value) {
    return value == null ? null : writer.apply(value);
  }

  @Nullable Object read(@Nullable Object object) {
    return object == null ? null : reader.apply(object);
  }
}
