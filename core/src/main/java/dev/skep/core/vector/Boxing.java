package dev.skep.core.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;

/** Turns what the typed getters of a {@link Vector} give into the Java form of the value. */
public final class Boxing {
  private Boxing() {}

  public static Object ofLong(Type type, long value) {
    return switch (type.kind()) {
      case BOOLEAN -> value != 0;
      case TINYINT -> (byte) value;
      case SMALLINT -> (short) value;
      case INT -> (int) value;
      case BIGINT -> value;
      case DATE -> LocalDate.ofEpochDay(value);
      case INTERVAL_YEAR_MONTH -> Period.ofMonths((int) value);
      case DECIMAL -> BigDecimal.valueOf(value, ((DecimalType) type).scale());
      default -> throw new IllegalArgumentException(type + " is not held as a long");
    };
  }

  public static Object ofDouble(Type type, double value) {
    return switch (type.kind()) {
      case FLOAT -> (float) value;
      case DOUBLE -> value;
      default -> throw new IllegalArgumentException(type + " is not held as a double");
    };
  }

  public static Object ofTime(Type type, long seconds, int nanos) {
    return switch (type.kind()) {
      case TIMESTAMP -> LocalDateTime.ofEpochSecond(seconds, nanos, ZoneOffset.UTC);
      case TIMESTAMP_LOCAL_TZ -> Instant.ofEpochSecond(seconds, nanos);
      case INTERVAL_DAY_TIME -> Duration.ofSeconds(seconds, nanos);
      default -> throw new IllegalArgumentException(type + " is not held as seconds");
    };
  }
}
