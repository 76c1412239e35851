package dev.skep.core.type;

import java.util.List;

/**
 * A Hive data type. {@code toString()} is its name as Hive spells it, which {@link Types} parses.
 */
public sealed interface Type
    permits PrimitiveType,
        DecimalType,
        CharType,
        VarcharType,
        ArrayType,
        MapType,
        StructType,
        UnionType {
  Kind kind();

  default boolean isIntegral() {
    return switch (kind()) {
      case TINYINT, SMALLINT, INT, BIGINT -> true;
      default -> false;
    };
  }

  default boolean isFloatingPoint() {
    return kind() == Kind.FLOAT || kind() == Kind.DOUBLE;
  }

  default boolean isNumeric() {
    return isIntegral() || isFloatingPoint() || kind() == Kind.DECIMAL;
  }

  /** Whether this is STRING, VARCHAR or CHAR. */
  default boolean isText() {
    return kind() == Kind.STRING || kind() == Kind.VARCHAR || kind() == Kind.CHAR;
  }

  /** Whether this is DATE or one of the timestamps. */
  default boolean isDateTime() {
    return kind() == Kind.DATE || kind() == Kind.TIMESTAMP || kind() == Kind.TIMESTAMP_LOCAL_TZ;
  }

  default boolean isInterval() {
    return kind() == Kind.INTERVAL_YEAR_MONTH || kind() == Kind.INTERVAL_DAY_TIME;
  }

  default boolean isNested() {
    return !children().isEmpty() || kind() == Kind.STRUCT;
  }

  /** The types directly inside a nested type, in the order of its name. */
  default List<Type> children() {
    return List.of();
  }

  /** Whether this type, or one at any depth inside it, is of the kind. */
  default boolean holds(Kind wanted) {
    return kind() == wanted || children().stream().anyMatch(child -> child.holds(wanted));
  }
}
