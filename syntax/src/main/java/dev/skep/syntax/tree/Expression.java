package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import dev.skep.core.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value. Parentheses leave no node. */
public sealed interface Expression extends Node {
  /**
   * A number, string, boolean or NULL, typed by Hive's rules for literals. It has no sign: {@code
   * -1} is a call of {@code negative}.
   *
   * @param value in the Java form of its type, so {@code Bytes} for a string
   */
  record Literal(Span span, Type type, @Nullable Object value) implements Expression {}

  /** {@code DATE '…'}, {@code TIMESTAMP '…'} or {@code TIMESTAMPLOCALTZ '…'}, not yet validated. */
  record TypedLiteral(Span span, Type type, String text) implements Expression {}

  /** {@code INTERVAL '1-2' YEAR TO MONTH}, {@code INTERVAL (n) DAY} or {@code 3 DAYS}. */
  record Interval(Span span, Expression value, Unit unit) implements Expression {
    /** What the value counts. */
    public enum Unit {
      YEAR_TO_MONTH,
      DAY_TO_SECOND,
      YEAR,
      MONTH,
      DAY,
      HOUR,
      MINUTE,
      SECOND
    }
  }

  /** A {@code ?} in a prepared statement, counted from 0. */
  record Parameter(Span span, int index) implements Expression {}

  /** A bare name: a column, or the table in front of a {@link FieldAccess}. */
  record Name(Identifier identifier) implements Expression {
    @Override
    public Span span() {
      return identifier.span();
    }

    /** Whether this asks for the column's default, if it stands for a value in an INSERT. */
    public boolean isDefaultKeyword() {
      return !identifier.quoted() && identifier.name().equals("default");
    }
  }

  /** {@code base.field}: a table's column or a struct's field, which only the scope can tell. */
  record FieldAccess(Span span, Expression base, Identifier field) implements Expression {}

  /** {@code base[index]}. */
  record Subscript(Span span, Expression base, Expression index) implements Expression {}

  /** {@code *}, {@code t.*} or {@code db.t.*}, as a select item or a function's argument. */
  record Star(Span span, List<Identifier> qualifier) implements Expression {}

  /**
   * A function, an operator, or special syntax that Hive turns into a function.
   *
   * <p>Operators are named {@code + - * / % div & | ^ ~ = <> < <= > >= <=> negative positive concat
   * like rlike likeany likeall isnull isnotnull istrue isnottrue isfalse isnotfalse}. A row {@code
   * (a, b)} is {@code struct}; EXTRACT is {@code year}, {@code dayofweek} and so on; {@code FLOOR(x
   * TO DAY)} is {@code floor_day}. {@code NOT LIKE} and {@code IS DISTINCT FROM} are a {@link Not}
   * around the call, and {@code count(*)} has one {@link Star} argument.
   *
   * @param function the function's name, which is {@code db.name} for a qualified one
   */
  record Call(
      Span span,
      Identifier function,
      List<Expression> arguments,
      boolean distinct,
      List<SortItem> withinGroup,
      NullTreatment nulls,
      @Nullable Window over)
      implements Expression {
    /** A call with none of the clauses of aggregates and window functions. */
    public Call(Span span, Identifier function, List<Expression> arguments) {
      this(span, function, arguments, false, List.of(), NullTreatment.UNSPECIFIED, null);
    }

    /** {@code IGNORE NULLS} or {@code RESPECT NULLS}. */
    public enum NullTreatment {
      UNSPECIFIED,
      IGNORE,
      RESPECT
    }
  }

  /** A chain of two or more operands joined by AND. */
  record And(Span span, List<Expression> operands) implements Expression {}

  /** A chain of two or more operands joined by OR. */
  record Or(Span span, List<Expression> operands) implements Expression {}

  /** {@code NOT x} or {@code !x}, and the NOT of {@code NOT IN}, {@code NOT BETWEEN} and so on. */
  record Not(Span span, Expression operand) implements Expression {}

  /** {@code CASE [operand] WHEN … THEN … [ELSE otherwise] END}. */
  record Case(
      Span span, @Nullable Expression operand, List<When> arms, @Nullable Expression otherwise)
      implements Expression {
    /** One arm: a condition, or a value to compare with the operand. */
    public record When(Expression test, Expression result) {}
  }

  /** {@code CAST(value AS type [FORMAT '…'])}, or a type's name called as a function. */
  record Cast(Span span, Expression value, Type type, @Nullable Text format)
      implements Expression {}

  /** {@code value IN (candidates)}. */
  record In(Span span, Expression value, List<Expression> candidates) implements Expression {}

  /** {@code value BETWEEN low AND high}. */
  record Between(Span span, Expression value, Expression low, Expression high)
      implements Expression {}

  /** A query in parentheses, used as a value. */
  record ScalarSubquery(Span span, Query query) implements Expression {}

  /** {@code EXISTS (query)}. */
  record Exists(Span span, Query query) implements Expression {}

  /** {@code value IN (query)}. */
  record InSubquery(Span span, Expression value, Query query) implements Expression {}

  /**
   * {@code value > ALL (query)}, or with ANY or SOME.
   *
   * @param operator the comparison, named as in a {@link Call}
   */
  record QuantifiedComparison(
      Span span, Identifier operator, Expression value, boolean all, Query query)
      implements Expression {}

  /** The expressions directly inside this one, in the order written. Subqueries are not entered. */
  default List<Expression> children() {
    return Children.of(this);
  }
}
