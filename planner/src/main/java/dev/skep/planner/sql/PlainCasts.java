package dev.skep.planner.sql;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.FLOAT;

import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.functions.number.Integers;
import org.jspecify.annotations.Nullable;

/** Tells the casts that every engine makes as Java does, as they lose nothing or round alike. */
final class PlainCasts {
  /** Up to here a double holds both the unscaled value and the power of ten that divides it. */
  private static final int EXACT_DOUBLE_DIGITS = 15;

  private PlainCasts() {}

  /** The engine's SQL for the cast, if it is one of these. */
  static @Nullable String find(Operand value, Type to, Dialect dialect) {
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
    return same ? dialect.cast(value.sql(), to) : null;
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
