package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;

import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Says {@code value operator ANY (query)} with EXISTS. Spark has only IN, which is FALSE where it
 * should be NULL unless it stands alone in a filter, and whose negation broadcasts the whole query.
 *
 * @param once gives a term that may be written several times in the place of one that may not
 */
record SubqueryLowering(UnaryOperator<Term> once) {
  /** For a filter, to which NULL is as good as FALSE. */
  Term condition(Term term) {
    return switch (term) {
      case Term.And _, Term.Or _ -> Terms.replaceChildren(term, this::condition);
      case Term.AnyRow any -> matches(settled(any));
      case Term.Not(Term.AnyRow any) -> {
        Term.AnyRow test = settled(any);
        List<Term> none = new ArrayList<>(List.of(new Term.Not(matches(test))));
        doubts(test).forEach(doubt -> none.add(new Term.Not(doubt)));
        yield Terms.and(none);
      }
      default -> value(term);
    };
  }

  Term value(Term term) {
    return switch (term) {
      case Term.AnyRow any -> {
        Term.AnyRow test = settled(any);
        yield new Term.Case(
            List.of(
                new Term.Case.Branch(matches(test), Term.TRUE),
                new Term.Case.Branch(Terms.or(doubts(test)), Terms.nullOf(BOOLEAN))),
            Term.FALSE);
      }
      // The lambda that Spark is given for a name may not be near a subquery.
      case Term.Let let when hasSubquery(let.value()) ->
          Terms.substituteColumns(let.body(), Map.of(let.name(), once.apply(value(let.value()))));
      default -> Terms.replaceChildren(term, this::value);
    };
  }

  private Term.AnyRow settled(Term.AnyRow any) {
    return new Term.AnyRow(any.operator(), once.apply(value(any.value())), any.query());
  }

  private static Term matches(Term.AnyRow any) {
    return new Term.Exists(
        new Filter(
            any.query(),
            new Term.Comparison(any.operator(), any.value(), any.query().output().getFirst())));
  }

  /** The cases in which some comparison is NULL. */
  private static List<Term> doubts(Term.AnyRow any) {
    if (any.operator() == ComparisonOperator.NULL_SAFE_EQUAL) {
      return List.of();
    }
    Plan query = any.query();
    return List.of(
        new Term.Exists(new Filter(query, new Term.IsNull(query.output().getFirst()))),
        Terms.and(List.of(new Term.IsNull(any.value()), new Term.Exists(query))));
  }

  private static boolean hasSubquery(Term term) {
    return Terms.subquery(term).isPresent()
        || Terms.children(term).stream().anyMatch(SubqueryLowering::hasSubquery);
  }
}
