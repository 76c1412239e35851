package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.DecimalType.MAX_SHORT_PRECISION;

import dev.skep.core.type.DecimalType;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.functions.BoundAggregate;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.Dialect;
import dev.skep.planner.sql.ExactDecimals;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Sums such as that of {@code price * (1 - discount)}, in 64 bits. Hive's type for the product has
 * over 18 digits, but real amounts seldom do. Other wide sums are left to DuckDB's 128 bits. DuckDB
 * fails where they do not suffice, so this serves only a query that can be run again without it.
 */
public final class NarrowSums {
  /** With more places, too few digits are left before the point to hope that values fit. */
  private static final int MAX_SCALE = 8;

  private boolean used;

  public boolean wasUsed() {
    return used;
  }

  Optional<String> find(
      BoundAggregate function, List<Operand> arguments, Invocation invocation, Dialect dialect) {
    // A window can fail after its first rows have gone to the client.
    if (!function.name().equals("sum")
        || invocation.window() != null
        || !isWide(arguments.getFirst().term())) {
      return Optional.empty();
    }
    Operand value = arguments.getFirst();
    DecimalType type = (DecimalType) function.returnType();
    if (narrows(value.term())) {
      used = true;
      return Optional.of(Literals.castOrNull(invocation.of("sum", narrow(value)), type));
    }
    if (ExactDecimals.isSafelySummed(value.type())) {
      return Optional.empty();
    }
    used = true;
    // DuckDB's sum fails only past 128 bits, which hold a little more than Hive's 38 digits.
    String largest =
        Literals.of(
            type,
            new BigDecimal(
                BigInteger.TEN.pow(type.precision()).subtract(BigInteger.ONE), type.scale()));
    return Optional.of(
        dialect.let(
            "total",
            invocation.of("sum", value.sql()),
            "CASE WHEN total BETWEEN -" + largest + " AND " + largest + " THEN total END"));
  }

  static boolean narrows(Term term) {
    return isWide(term) && canNarrow(term);
  }

  private static String narrow(Operand operand) {
    if (!(isWide(operand.term()) && operand.term() instanceof Term.Call call)) {
      return operand.sql();
    }
    String type = NativeTypes.name(new DecimalType(MAX_SHORT_PRECISION, scale(call)));
    return "CAST(%s %s %s AS %s)"
        .formatted(
            narrow(operand.beside(call.arguments().getFirst())),
            call.function().name(),
            narrow(operand.beside(call.arguments().getLast())),
            type);
  }

  /** Whether it is a short decimal, or arithmetic on such in which Hive rounds nothing. */
  private static boolean canNarrow(Term term) {
    if (!isWide(term)) {
      return term.type() instanceof DecimalType;
    }
    return term instanceof Term.Call call
        && ExactDecimals.roundsNothing(call.function())
        && scale(call) <= MAX_SCALE
        && call.arguments().stream().allMatch(NarrowSums::canNarrow);
  }

  private static boolean isWide(Term term) {
    return term.type() instanceof DecimalType decimal && !decimal.isShort();
  }

  private static int scale(Term decimal) {
    return ((DecimalType) decimal.type()).scale();
  }
}
