package dev.skep.core.type;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An exact number of {@code precision} digits, {@code scale} of them after the point. */
public record DecimalType(int precision, int scale) implements Type {
  public static final int MAX_PRECISION = 38;

  /** The most digits that a {@code long} always holds. */
  public static final int MAX_SHORT_PRECISION = 18;

  /** What a bare {@code DECIMAL} means. */
  public static final DecimalType DEFAULT = new DecimalType(10, 0);

  /** What Hive takes where it has to choose a decimal type for a value of any size. */
  public static final DecimalType SYSTEM_DEFAULT = new DecimalType(38, 18);

  public DecimalType {
    checkArgument(
        precision >= 1 && precision <= MAX_PRECISION,
        "Decimal precision out of allowed range [1,38]");
    checkArgument(
        scale >= 0 && scale <= precision, "Decimal scale must be less than or equal to precision");
  }

  @Override
  public Kind kind() {
    return Kind.DECIMAL;
  }

  /** Whether vectors exchange the unscaled value as a {@code long}. */
  public boolean isShort() {
    return precision <= MAX_SHORT_PRECISION;
  }

  public int integerDigits() {
    return precision - scale;
  }

  /** Rounds half up to this scale. Null where the value has too many digits before the point. */
  public @Nullable BigDecimal fit(BigDecimal value) {
    // Judged before rounding too, since rescaling 1E999999999 would take for ever.
    long magnitude = (long) value.precision() - value.scale();
    if (value.signum() == 0 || magnitude < -scale - 1) {
      return BigDecimal.valueOf(0, scale);
    }
    if (magnitude > integerDigits()) {
      return null;
    }
    BigDecimal rounded = value.setScale(scale, RoundingMode.HALF_UP);
    return rounded.precision() > precision ? null : rounded;
  }

  @Override
  public String toString() {
    return "decimal(" + precision + "," + scale + ")";
  }
}
