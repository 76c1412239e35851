package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.core.type.PrimitiveType.VOID;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.number.Integers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The binary operators on numbers: the type of each result, and its value in each kind of type. */
enum NumericOperator {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  MODULO;

  /**
   * A result that needs more than 38 digits gives up those of its fraction, but keeps this many.
   */
  private static final int LEAST_SCALE = 6;

  BoundScalar bind(Call call) {
    call.requireCount(2).requireAll(TypeGroup.NUMERIC, TypeGroup.TEXT);
    Type left = call.type(0).isText() ? DOUBLE : call.type(0);
    Type right = call.type(1).isText() ? DOUBLE : call.type(1);
    Type common = Coercion.common(left, right).orElseThrow();
    if (common == VOID && this != DIVIDE) {
      return call.takingAsGiven().returning(VOID).constant(null);
    }
    if (common.kind() == Kind.DECIMAL && left != VOID && right != VOID) {
      return bindDecimal(call);
    }
    if (left.isIntegral()
        && right.isIntegral()
        && this == DIVIDE
        && Arithmetic.dividesExactly(call.context().settings())) {
      return bindDecimal(call);
    }
    if (common.isIntegral() && this != DIVIDE) {
      return bindInteger(call, common);
    }
    return bindFloatingPoint(call, common == FLOAT && this != DIVIDE ? FLOAT : DOUBLE);
  }

  private BoundScalar bindInteger(Call call, Type type) {
    int bits = Integers.bits(type);
    return call.takingAll(type)
        .returning(type)
        .perRow(
            (arguments, row, result) -> {
              long right = arguments.column(1).getLong(row);
              if (right == 0 && divides()) {
                result.setNull(row);
              } else {
                result.setLong(
                    row,
                    Integers.wrap(
                        apply(
                            arguments.column(0).getLong(row), right, Math.max(bits, Integer.SIZE)),
                        bits));
              }
            });
  }

  private BoundScalar bindFloatingPoint(Call call, Type type) {
    boolean single = type == FLOAT;
    return call.takingAll(type)
        .returning(type)
        .perRow(
            (arguments, row, result) -> {
              double right = arguments.column(1).getDouble(row);
              if (right == 0 && divides()) {
                result.setNull(row);
              } else {
                result.setDouble(row, apply(arguments.column(0).getDouble(row), right, single));
              }
            });
  }

  /** The operands keep their own scales, so that neither is rounded before the operation. */
  private BoundScalar bindDecimal(Call call) {
    DecimalType left = operandType(call, 0);
    DecimalType right = operandType(call, 1);
    DecimalType type = resultType(left, right);
    return call.taking(left, right)
        .returning(type)
        .perRow(
            (arguments, row, result) -> {
              BigDecimal divisor = Decimals.get(arguments.column(1), row);
              if (divisor.signum() == 0 && divides()) {
                result.setNull(row);
              } else {
                BigDecimal exact =
                    apply(Decimals.get(arguments.column(0), row), divisor, type.scale());
                result.set(
                    row, this == MULTIPLY && needsOver38Digits(exact) ? null : type.fit(exact));
              }
            });
  }

  /**
   * An integer constant counts with the digits of its value, not of its type. So does a decimal one
   * beside a column, except in a product or quotient.
   */
  private DecimalType operandType(Call call, int position) {
    boolean narrows =
        call.type(position).isIntegral()
            || (this != MULTIPLY && this != DIVIDE && !call.isConstant(1 - position));
    Object constant = narrows && call.isConstant(position) ? call.constant(position) : null;
    if (constant == null) {
      return Coercion.asDecimal(call.type(position));
    }
    return Decimals.typeOf(
        constant instanceof BigDecimal decimal
            ? decimal
            : BigDecimal.valueOf(((Number) constant).longValue()));
  }

  private DecimalType resultType(DecimalType left, DecimalType right) {
    int scale = Math.max(left.scale(), right.scale());
    return switch (this) {
      case ADD, SUBTRACT ->
          within38(Math.max(left.integerDigits(), right.integerDigits()) + 1, scale);
      case MULTIPLY ->
          within38(left.integerDigits() + right.integerDigits() + 1, left.scale() + right.scale());
      case DIVIDE ->
          within38(
              left.integerDigits() + right.scale(),
              Math.max(LEAST_SCALE, left.scale() + right.precision() + 1));
      case MODULO ->
          Decimals.capped(Math.max(left.integerDigits(), right.integerDigits()) + scale, scale);
      case REMAINDER ->
          Decimals.capped(Math.min(left.integerDigits(), right.integerDigits()) + scale, scale);
    };
  }

  private static DecimalType within38(int integerDigits, int scale) {
    int room = Math.max(DecimalType.MAX_PRECISION - integerDigits, LEAST_SCALE);
    return Decimals.capped(integerDigits + scale, Math.min(scale, room));
  }

  /** Hive does not round such a product, though its type could hold the rounded value. */
  private static boolean needsOver38Digits(BigDecimal product) {
    if (Math.max(product.precision(), product.scale()) <= DecimalType.MAX_PRECISION) {
      return false;
    }
    BigDecimal digits = product.stripTrailingZeros();
    return Math.max(digits.precision(), digits.scale()) > DecimalType.MAX_PRECISION;
  }

  private boolean divides() {
    return this == DIVIDE || this == REMAINDER || this == MODULO;
  }

  private long apply(long left, long right, int bits) {
    return switch (this) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> left / right;
      case REMAINDER -> left % right;
      case MODULO -> Integers.wrap(left % right + right, bits) % right;
    };
  }

  /** A double has so many more bits than a float that rounding twice gives what floats would. */
  private double apply(double left, double right, boolean single) {
    double value =
        switch (this) {
          case ADD -> left + right;
          case SUBTRACT -> left - right;
          case MULTIPLY -> left * right;
          case DIVIDE -> left / right;
          case REMAINDER -> left % right;
          case MODULO -> ADD.apply(left % right, right, single) % right;
        };
    return single ? (float) value : value;
  }

  private BigDecimal apply(BigDecimal left, BigDecimal right, int scale) {
    return switch (this) {
      case ADD -> left.add(right);
      case SUBTRACT -> left.subtract(right);
      case MULTIPLY -> left.multiply(right);
      case DIVIDE -> left.divide(right, scale, RoundingMode.HALF_UP);
      case REMAINDER -> left.remainder(right);
      case MODULO -> left.remainder(right).add(right).remainder(right);
    };
  }
}
