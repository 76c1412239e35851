package dev.skep.engine.duckdb.sql;

import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves the arithmetic that a subquery does for a sum into the sum, where {@link NarrowSums} sees
 * it. The subquery's column stays, and DuckDB drops it if nothing else reads it.
 */
public final class SumInlining {
  private SumInlining() {}

  public static Plan rewrite(Plan plan) {
    Plan rewritten = Plans.replace(plan, SumInlining::rewrite, SumInlining::rewrite);
    return rewritten instanceof Aggregate aggregate && aggregate.input() instanceof Project project
        ? inline(aggregate, project)
        : rewritten;
  }

  private static boolean isOnlySummed(Column column, Aggregate aggregate) {
    return aggregate.measures().stream()
        .filter(measure -> measure.arguments().contains(column))
        .allMatch(measure -> measure.function().name().equals("sum"));
  }

  private static Plan inline(Aggregate aggregate, Project project) {
    Map<Column, Term> inlined = new HashMap<>();
    Map<Column, Term> computed = new LinkedHashMap<>();
    for (int index = 0; index < project.output().size(); index++) {
      Term term = project.terms().get(index);
      computed.put(project.output().get(index), term);
      if (NarrowSums.narrows(term)
          && isOnlySummed(project.output().get(index), aggregate)
          && project.input().output().containsAll(Terms.columns(term))) {
        inlined.put(project.output().get(index), term);
        Terms.columns(term).forEach(operand -> computed.put(operand, operand));
      }
    }
    if (inlined.isEmpty()) {
      return aggregate;
    }
    Plan input =
        new Project(
            project.input(), List.copyOf(computed.keySet()), List.copyOf(computed.values()));
    return Plans.replace(aggregate, List.of(input), term -> Terms.substituteColumns(term, inlined));
  }
}
