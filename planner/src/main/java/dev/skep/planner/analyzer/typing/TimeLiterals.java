package dev.skep.planner.analyzer.typing;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.INTERVAL_DAY_TIME;
import static dev.skep.core.type.PrimitiveType.INTERVAL_YEAR_MONTH;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.planner.SemanticErrors.INVALID_LITERAL;
import static dev.skep.planner.SemanticErrors.TYPE_MISMATCH;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Expression.Interval.Unit;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Period;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the literals of dates, timestamps and intervals. */
public final class TimeLiterals {
  /** A cast ignores a zone after a timestamp. In a literal it would change the meaning unseen. */
  private static final Pattern ZONED = Pattern.compile(".*:\\d+(\\.\\d*)? *([-+]\\d.*|[A-Za-z].*)");

  private static final DecimalType SECONDS = new DecimalType(28, 9);

  private final Typing typing;

  public TimeLiterals(Typing typing) {
    this.typing = typing;
  }

  public Term typed(Expression.TypedLiteral literal) {
    if (literal.type() == PrimitiveType.TIMESTAMP && ZONED.matcher(literal.text()).matches()) {
      throw INVALID_LITERAL.of(literal.text(), "timestamp, as it names a time zone");
    }
    return converted(new Term.Literal(STRING, Bytes.of(literal.text())), literal.type());
  }

  public Term interval(Term count, Unit unit) {
    if (!count.type().isText() && !count.type().isIntegral()) {
      throw TYPE_MISMATCH.of(
          "an interval is counted by a string or a whole number, not " + count.type());
    }
    return switch (unit) {
      case YEAR_TO_MONTH -> converted(count, INTERVAL_YEAR_MONTH);
      case DAY_TO_SECOND -> converted(count, INTERVAL_DAY_TIME);
      case YEAR -> months(count, 12);
      case MONTH -> months(count, 1);
      case DAY -> duration(converted(count, INT), Duration.ofDays(1));
      case HOUR -> duration(converted(count, INT), Duration.ofHours(1));
      case MINUTE -> duration(converted(count, INT), Duration.ofMinutes(1));
      case SECOND -> seconds(converted(count, SECONDS));
    };
  }

  private Term months(Term count, int each) {
    return scaled(
        "interval_of_" + each + "_months",
        converted(count, INT),
        INTERVAL_YEAR_MONTH,
        value -> Period.ofMonths((Integer) value * each));
  }

  private Term duration(Term count, Duration each) {
    return scaled(
        "interval_of_" + each.toSeconds() + "_seconds",
        count,
        INTERVAL_DAY_TIME,
        value -> each.multipliedBy((Integer) value));
  }

  private Term seconds(Term count) {
    return scaled(
        "interval_of_seconds",
        count,
        INTERVAL_DAY_TIME,
        value -> {
          BigDecimal seconds = (BigDecimal) value;
          return Duration.ofSeconds(
              seconds.longValue(), seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
        });
  }

  private Term scaled(String name, Term count, Type type, RowFunctions.Body scale) {
    return typing.call(
        RowFunctions.of(new Signature(name, List.of(count.type())), type, scale), List.of(count));
  }

  /** A cast that refuses a constant which it cannot read, rather than make it NULL. */
  private Term converted(Term value, Type type) {
    Term result = typing.cast(value, type);
    if (value instanceof Term.Literal literal
        && literal.value() != null
        && result.equals(Terms.nullOf(type))) {
      throw INVALID_LITERAL.of(literal.value(), type.isNumeric() ? "interval" : type);
    }
    return result;
  }
}
