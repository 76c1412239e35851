package dev.skep.planner.optimizer;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.planner.plan.ComparisonOperator.EQUAL;
import static dev.skep.planner.plan.ComparisonOperator.NULL_SAFE_EQUAL;

import com.google.common.collect.Lists;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Gives an inner join on {@code a.x = b.x OR a.y = b.y} keys to hash, where an engine would try
 * every pair of rows. Each row is repeated for each alternative, with that one's key alone, and a
 * pair is kept under the first alternative that it meets.
 */
final class OrJoins {
  private static final int MOST_ALTERNATIVES = 8;

  private final ColumnFactory columns = ColumnFactory.forOptimizer();

  /** Two terms that a condition equates, each over one side of the join. */
  private record Equality(Term left, Term right) {}

  /** The repeated rows, with the number of their alternative, and a key for each alternative. */
  private record Side(Plan plan, Column alternative, List<Column> keys) {}

  private OrJoins() {}

  static Job rewrite(Job job) {
    OrJoins joins = new OrJoins();
    return job.replace(plan -> joins.rewrite(plan, Demand.NONE));
  }

  /** Subqueries are left alone, since engines take only some shapes of correlated ones. */
  private Plan rewrite(Plan plan, Demand above) {
    Demand below =
        switch (plan) {
          case Filter filter -> above.and(filter.condition());
          case Join join when join.kind() == Join.Kind.INNER -> above.and(join.condition());
          default -> Demand.NONE;
        };
    List<Plan> inputs = new ArrayList<>();
    for (Plan input : plan.inputs()) {
      inputs.add(rewrite(input, below));
    }
    Plan node = Plans.replace(plan, inputs, UnaryOperator.identity());
    return node instanceof Join join
            && join.kind() == Join.Kind.INNER
            && below.conjuncts().stream().anyMatch(Term.Or.class::isInstance)
            && new JoinDemands(join, above).isCartesian()
        ? keyed(join, below.on(join.output()))
        : node;
  }

  private Plan keyed(Join join, Demand demand) {
    for (Term conjunct : demand.conjuncts()) {
      if (conjunct instanceof Term.Or(List<Term> alternatives)
          && alternatives.size() <= MOST_ALTERNATIVES) {
        List<Equality> equalities =
            alternatives.stream().flatMap(condition -> equality(condition, join).stream()).toList();
        if (equalities.size() == alternatives.size()) {
          return keyed(join, alternatives, equalities);
        }
      }
    }
    return join;
  }

  private Plan keyed(Join join, List<Term> alternatives, List<Equality> equalities) {
    Side left = repeated(join.left(), Lists.transform(equalities, Equality::left));
    Side right = repeated(join.right(), Lists.transform(equalities, Equality::right));
    List<Term> conditions = new ArrayList<>();
    List<Term.Case.Branch> firstMet = new ArrayList<>();
    for (int index = 0; index < alternatives.size(); index++) {
      conditions.add(
          new Term.Comparison(NULL_SAFE_EQUAL, left.keys().get(index), right.keys().get(index)));
      firstMet.add(new Term.Case.Branch(alternatives.get(index), number(index)));
    }
    conditions.add(
        new Term.Comparison(EQUAL, new Term.Case(firstMet, number(-1)), left.alternative()));
    conditions.add(join.condition());
    return Project.keeping(
        new Join(Join.Kind.INNER, left.plan(), right.plan(), Terms.and(conditions), join.small()),
        join.output());
  }

  private Side repeated(Plan input, List<Term> values) {
    Column alternative = columns.create("alternative", INT);
    List<List<Term>> numbers =
        IntStream.range(0, values.size()).mapToObj(index -> List.of(number(index))).toList();
    Plan copies =
        new Join(Join.Kind.INNER, input, new InlineRows(List.of(alternative), numbers), Term.TRUE);
    List<Column> keys = new ArrayList<>();
    List<Term> terms = new ArrayList<>(copies.output());
    for (Term value : values) {
      Term isOwn = new Term.Comparison(EQUAL, alternative, number(keys.size()));
      terms.add(
          new Term.Case(List.of(new Term.Case.Branch(isOwn, value)), Terms.nullOf(value.type())));
      keys.add(columns.create("key", value.type()));
    }
    // A copy whose own key is NULL matches nothing, and all such copies would hash alike.
    Term hasKey = Terms.or(keys.stream().map(key -> new Term.Not(new Term.IsNull(key))).toList());
    Plan keyed = new Project(copies, Plans.concat(copies.output(), keys), terms);
    return new Side(new Filter(keyed, hasKey), alternative, keys);
  }

  private static Optional<Equality> equality(Term condition, Join join) {
    for (Term conjunct : Terms.conjuncts(condition)) {
      if (conjunct instanceof Term.Comparison(var operator, Term first, Term second)
          && operator == EQUAL
          && !first.type().isNested()) {
        if (isOver(first, join.left()) && isOver(second, join.right())) {
          return Optional.of(new Equality(first, second));
        }
        if (isOver(second, join.left()) && isOver(first, join.right())) {
          return Optional.of(new Equality(second, first));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isOver(Term term, Plan side) {
    Set<Column> used = Terms.columns(term);
    return !used.isEmpty() && side.output().containsAll(used);
  }

  private static Term number(int value) {
    return new Term.Literal(INT, value);
  }
}
