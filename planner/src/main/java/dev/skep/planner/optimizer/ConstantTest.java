package dev.skep.planner.optimizer;

import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.storage.format.ColumnPredicate.Comparison;
import java.util.List;
import java.util.Objects;

/**
 * A condition in the simple form that catalogs and file formats can use: a term against constants.
 */
record ConstantTest(Term subject, Comparison comparison, List<Object> values) {
  /** Tests that all hold where the condition does. There may be none. */
  static List<ConstantTest> implied(Term condition) {
    return switch (condition) {
      case Term.Comparison(ComparisonOperator operator, Term subject, Term.Literal bound) ->
          compared(subject, operator, bound);
      case Term.Comparison(ComparisonOperator operator, Term.Literal bound, Term subject) ->
          compared(subject, operator.mirrored(), bound);
      case Term.Between(Term subject, Term.Literal low, Term.Literal high) ->
          Plans.concat(
              compared(subject, ComparisonOperator.GREATER_OR_EQUAL, low),
              compared(subject, ComparisonOperator.LESS_OR_EQUAL, high));
      case Term.In in when in.candidates().stream().allMatch(Term.Literal.class::isInstance) ->
          List.of(
              new ConstantTest(
                  in.value(),
                  Comparison.IN,
                  in.candidates().stream()
                      .map(candidate -> ((Term.Literal) candidate).value())
                      .filter(Objects::nonNull)
                      .toList()));
      case Term.IsNull(Term subject) ->
          List.of(new ConstantTest(subject, Comparison.IS_NULL, List.of()));
      case Term.Not(Term.IsNull(Term subject)) ->
          List.of(new ConstantTest(subject, Comparison.IS_NOT_NULL, List.of()));
      default -> List.of();
    };
  }

  private static List<ConstantTest> compared(
      Term subject, ComparisonOperator operator, Term.Literal bound) {
    Comparison comparison =
        switch (operator) {
          case EQUAL, NULL_SAFE_EQUAL -> Comparison.IN;
          case LESS -> Comparison.LESS;
          case LESS_OR_EQUAL -> Comparison.LESS_OR_EQUAL;
          case GREATER -> Comparison.GREATER;
          case GREATER_OR_EQUAL -> Comparison.GREATER_OR_EQUAL;
          case NOT_EQUAL -> null;
        };
    Object value = bound.value();
    return comparison == null || value == null
        ? List.of()
        : List.of(new ConstantTest(subject, comparison, List.of(value)));
  }
}
