package dev.skep.storage.format;

import com.google.common.collect.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.Kind;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Boxing;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns values of the type that a file holds into the type that its table now has. */
public final class Conversions {
  private static final ErrorCode INCOMPATIBLE_COLUMN =
      ErrorCode.execution("INCOMPATIBLE_COLUMN", "Values stored as %s cannot be read as %s");

  private static final long FIRST_SECOND =
      LocalDate.of(0, 1, 1).toEpochSecond(LocalTime.MIDNIGHT, ZoneOffset.UTC);
  private static final long END_SECOND =
      LocalDate.of(10_000, 1, 1).toEpochSecond(LocalTime.MIDNIGHT, ZoneOffset.UTC);

  private Conversions() {}

  /** A conversion for the use of one thread. Members of structs correspond by position. */
  public static UnaryOperator<@Nullable Object> between(
      Type from, Type to, StorageContext context) {
    if (from.equals(to) || from.kind() == Kind.VOID) {
      return value -> value;
    }
    if (!from.isNested() && !to.isNested()) {
      return ofPrimitive(from, to, context.functions());
    }
    Function<Object, @Nullable Object> conversion = ofNested(from, to, context);
    return value -> value == null ? null : conversion.apply(value);
  }

  /** Hive's converters are its casts, but for the differences here. */
  private static UnaryOperator<@Nullable Object> ofPrimitive(
      Type from, Type to, FunctionContext context) {
    if (from.kind() == Kind.TIMESTAMP && to.isIntegral()) {
      return value ->
          value instanceof LocalDateTime time
              ? Boxing.ofLong(to, time.toEpochSecond(ZoneOffset.UTC))
              : null;
    }
    if (from.kind() == Kind.TIMESTAMP && to.isNumeric()) {
      UnaryOperator<@Nullable Object> cast = Casts.converter(PrimitiveType.DOUBLE, to, context);
      return value ->
          value instanceof LocalDateTime time
              ? cast.apply((double) time.toEpochSecond(ZoneOffset.UTC) + time.getNano() / 1e9)
              : null;
    }
    if (!Casts.exists(from, to)) {
      throw INCOMPATIBLE_COLUMN.of(from, to);
    }
    UnaryOperator<@Nullable Object> cast = Casts.converter(from, to, context);
    if (to.kind() == Kind.TIMESTAMP) {
      return value ->
          cast.apply(value) instanceof LocalDateTime time
                  && isWithinRange(time.toEpochSecond(ZoneOffset.UTC))
              ? time
              : null;
    }
    return cast;
  }

  /** Whether a timestamp lies in the years 0 to 9999. A conversion to any other gives NULL. */
  public static boolean isWithinRange(long seconds) {
    return seconds >= FIRST_SECOND && seconds < END_SECOND;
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
