package dev.skep.planner.plan;

import dev.skep.core.error.SkepException;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates {@linkplain Terms#isPure pure} terms while planning: constants and partition filters.
 */
public final class Interpreter {
  private final Function<Column, @Nullable Object> row;

  public Interpreter(Function<Column, @Nullable Object> row) {
    this.row = row;
  }

  /** The term's value as a literal, if its children are literals and it always has that value. */
  public static Term fold(Term term) {
    if (term instanceof Column
        || !Terms.children(term).stream().allMatch(Term.Literal.class::isInstance)
        || !Terms.isPure(term)) {
      return term;
    }
    try {
      return new Term.Literal(term.type(), new Interpreter(column -> null).evaluate(term));
    } catch (SkepException failure) {
      // It may stand in a branch that no row takes, so it fails only if it is run.
      return term;
    }
  }

  public @Nullable Object evaluate(Term term) {
    return switch (term) {
      case Column column -> row.apply(column);
      case Term.Literal literal -> literal.value();
      case Term.Call call -> call.function().evaluate(evaluateAll(call.arguments()));
      case Term.Case choice -> evaluate(chosen(choice));
      case Term.Coalesce coalesce -> firstPresent(coalesce.operands());
      case Term.Let let -> {
        Object value = evaluate(let.value());
        yield new Interpreter(column -> column.equals(let.name()) ? value : row.apply(column))
            .evaluate(let.body());
      }
      case Term.Member member ->
          evaluate(member.struct()) instanceof StructValue struct
              ? struct.get(member.index())
              : null;
      case Term.Comparison comparison ->
          compare(comparison.operator(), evaluate(comparison.left()), evaluate(comparison.right()));
      case Term.Between between ->
          connect(
              false,
              List.of(
                  new Term.Comparison(
                      ComparisonOperator.LESS_OR_EQUAL, between.low(), between.value()),
                  new Term.Comparison(
                      ComparisonOperator.LESS_OR_EQUAL, between.value(), between.high())));
      case Term.In in -> isAmong(evaluate(in.value()), evaluateAll(in.candidates()));
      case Term.IsNull test -> evaluate(test.value()) == null;
      case Term.Not not -> evaluate(not.operand()) instanceof Boolean truth ? !truth : null;
      case Term.And and -> connect(false, and.operands());
      case Term.Or or -> connect(true, or.operands());
      case Term.ScalarSubquery _, Term.Exists _, Term.AnyRow _ ->
          throw new IllegalArgumentException("only an engine runs a subquery");
    };
  }

  public boolean holds(Term condition) {
    return evaluate(condition) instanceof Boolean truth && truth;
  }

  private List<@Nullable Object> evaluateAll(List<Term> terms) {
    List<@Nullable Object> values = new ArrayList<>(terms.size());
    for (Term term : terms) {
      values.add(evaluate(term));
    }
    return values;
  }

  private Term chosen(Term.Case choice) {
    return choice.branches().stream()
        .filter(branch -> holds(branch.condition()))
        .map(Term.Case.Branch::result)
        .findFirst()
        .orElse(choice.otherwise());
  }

  private @Nullable Object firstPresent(List<Term> operands) {
    for (Term operand : operands) {
      Object value = evaluate(operand);
      if (value != null) {
        return value;
      }
    }
    return null;
  }

  /** AND where FALSE decides, OR where TRUE does. */
  private @Nullable Boolean connect(boolean deciding, List<Term> operands) {
    boolean unknown = false;
    for (Term operand : operands) {
      Object value = evaluate(operand);
      if (value instanceof Boolean truth && truth == deciding) {
        return deciding;
      }
      unknown |= value == null;
    }
    return unknown ? null : !deciding;
  }

  private static @Nullable Boolean isAmong(
      @Nullable Object value, List<@Nullable Object> candidates) {
    if (value == null) {
      return null;
    }
    for (Object candidate : candidates) {
      if (Values.compare(value, candidate) == 0) {
        return true;
      }
    }
    return candidates.contains(null) ? null : false;
  }

  private static @Nullable Boolean compare(
      ComparisonOperator operator, @Nullable Object left, @Nullable Object right) {
    if ((left == null || right == null) && operator != ComparisonOperator.NULL_SAFE_EQUAL) {
      return null;
    }
    return operator.holds(Values.compare(left, right));
  }
}
