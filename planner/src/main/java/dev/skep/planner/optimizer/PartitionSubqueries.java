package dev.skep.planner.optimizer;

import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.SetOperation;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.storage.scan.ScanField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Runs a subquery ahead of its statement where the answer chooses partitions, as in {@code WHERE
 * day = (SELECT max(day) FROM t)}, and puts the answer in its place.
 */
final class PartitionSubqueries {
  private static final int MOST_CANDIDATES = 10_000;

  private final Function<Plan, List<Term>> run;

  /** The partition columns of the scans seen so far, under all of their names. */
  private final Set<Column> partitioning = new HashSet<>();

  private PartitionSubqueries(Function<Plan, List<Term>> run) {
    this.run = run;
  }

  /** {@code run} gives the values of a plan of one column, as literals. */
  static Job answer(Job job, Function<Plan, List<Term>> run) {
    return job.replace(new PartitionSubqueries(run)::rewrite);
  }

  private Plan rewrite(Plan plan) {
    Plan node = Plans.replace(plan, this::rewrite, this::rewrite);
    switch (node) {
      case Filter _, Join _ -> {
        return Plans.replace(node, node.inputs(), this::condition);
      }
      case Scan scan -> {
        for (int index = 0; index < scan.output().size(); index++) {
          if (scan.spec().fields().get(index) instanceof ScanField.Partitioning) {
            partitioning.add(scan.output().get(index));
          }
        }
      }
      case Project project -> follow(project.terms(), project.output());
      case SharedScan scan -> follow(scan.sources(), scan.output());
      case SetOperation set -> set.inputs().forEach(input -> follow(input.output(), set.output()));
      default -> {}
    }
    return node;
  }

  private void follow(List<? extends Term> sources, List<Column> names) {
    for (int index = 0; index < names.size(); index++) {
      if (sources.get(index) instanceof Column source && partitioning.contains(source)) {
        partitioning.add(names.get(index));
      }
    }
  }

  private Term condition(Term condition) {
    if (condition instanceof Term.And || condition instanceof Term.Or) {
      return Terms.replaceChildren(condition, this::condition);
    }
    Set<Column> columns = Terms.columns(condition);
    return columns.isEmpty() || !partitioning.containsAll(columns)
        ? condition
        : answered(condition);
  }

  private Term answered(Term term) {
    Term node = Interpreter.fold(Terms.replaceChildren(term, this::answered));
    return switch (node) {
      case Term.ScalarSubquery(Plan query) ->
          values(query, 1)
              .map(values -> values.isEmpty() ? Terms.nullOf(node.type()) : values.getFirst())
              .orElse(node);
      case Term.AnyRow(ComparisonOperator operator, Term value, Plan query)
          when operator == ComparisonOperator.EQUAL ->
          values(Aggregate.distinct(query), MOST_CANDIDATES)
              .<Term>map(values -> values.isEmpty() ? Term.FALSE : new Term.In(value, values))
              .orElse(node);
      default -> node;
    };
  }

  /** Nothing where the query cannot run by itself, or has more rows than that. */
  private Optional<List<Term>> values(Plan query, int most) {
    List<Plan> nodes = new ArrayList<>();
    Plans.walk(query, nodes::add);
    if (nodes.stream().anyMatch(SharedScan.class::isInstance)
        || !Plans.outerColumns(query).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(run.apply(new Limit(query, List.of(), 0, most + 1L)))
        .filter(values -> values.size() <= most);
  }
}
