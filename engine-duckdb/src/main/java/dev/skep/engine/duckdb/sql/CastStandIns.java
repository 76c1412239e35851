package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.engine.duckdb.sql.Literals.cast;

import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.functions.number.Integers;
import dev.skep.planner.sql.Operand;
import org.jspecify.annotations.Nullable;

/** The casts among the {@link ScalarStandIns}: those that lose nothing, or round as Java does. */
final class CastStandIns {
  /** Up to here a double holds both the unscaled value and the power of ten that divides it. */
  private static final int EXACT_DOUBLE_DIGITS = 15;

  private CastStandIns() {}

  static @Nullable String find(Operand value, Type to) {
    Type from = value.type();
    if (from.equals(to) || keepsBytes(from, to)) {
      return value.sql();
    }
    boolean same =
        switch (to.kind()) {
          case TINYINT, SMALLINT, INT, BIGINT ->
              from == BOOLEAN || (from.isIntegral() && Integers.bits(from) < Integers.bits(to));
          case FLOAT -> from.isIntegral();
          case DOUBLE ->
              from.isIntegral()
                  || from == FLOAT
                  || (from instanceof DecimalType decimal
                      && decimal.precision() <= EXACT_DOUBLE_DIGITS);
          case DECIMAL -> fits(from, (DecimalType) to);
          default -> false;
        };
    return same ? cast(value.sql(), to) : null;
  }

  private static boolean keepsBytes(Type from, Type to) {
    return switch (to.kind()) {
      case STRING -> from.isText();
      case VARCHAR -> from.isText() && length(from) <= length(to);
      case CHAR -> from instanceof CharType && length(from) <= length(to);
      default -> false;
    };
  }

  private static int length(Type text) {
    return switch (text) {
      case CharType(int length) -> length;
      case VarcharType(int length) -> length;
      default -> Integer.MAX_VALUE;
    };
  }

  private static boolean fits(Type from, DecimalType to) {
    return switch (from.kind()) {
      case TINYINT -> to.integerDigits() >= 3;
      case SMALLINT -> to.integerDigits() >= 5;
      case INT -> to.integerDigits() >= 10;
      case BIGINT -> to.integerDigits() >= 19;
      case DECIMAL ->
          to.integerDigits() >= ((DecimalType) from).integerDigits()
              && to.scale() >= ((DecimalType) from).scale();
      default -> false;
    };
  }
}
