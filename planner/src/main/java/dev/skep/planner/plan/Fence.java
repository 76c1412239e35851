package dev.skep.planner.plan;

import java.util.List;

/**
 * Keeps an engine from trying a query's conditions on the rows that a view hides, where one that
 * failed would tell of them. No engine moves a condition past a value that is not deterministic, so
 * each column of the view is made to depend on one that is always TRUE.
 *
 * <p>A fence starts open, as two projections that only pass columns on, so that the optimizer can
 * still choose partitions through it.
 */
public final class Fence {
  /** The label of the column that is always TRUE. Users' names for columns are in lower case. */
  public static final String LABEL = "GATE";

  private Fence() {}

  /** An open fence, whose output has a copy of each of the plan's columns. */
  public static Plan around(Plan plan, List<Column> copies, Column gate, Term alwaysTrue) {
    Plan gated =
        new Project(
            plan,
            Plans.concat(plan.output(), List.of(gate)),
            Plans.<Term>concat(plan.output(), List.of(alwaysTrue)));
    return new Project(gated, copies, List.copyOf(plan.output()));
  }

  /** Whether this is the lower of a fence's projections. */
  public static boolean isGate(Plan plan) {
    return plan instanceof Project project
        && !project.output().isEmpty()
        && project.output().getLast().name().equals(LABEL)
        && project.terms().getLast() instanceof Term.Comparison;
  }

  /** The plan with its fences closed. Its columns must not have been pruned. */
  public static Plan closeAll(Plan plan) {
    Plan node = Plans.replace(plan, Fence::closeAll, Fence::closeAll);
    if (!(node instanceof Project fence && isGate(fence.input()))) {
      return node;
    }
    Column gate = fence.input().output().getLast();
    return new Project(
        fence.input(),
        fence.output(),
        fence.terms().stream()
            .<Term>map(
                term ->
                    new Term.Case(
                        List.of(new Term.Case.Branch(gate, term)), Terms.nullOf(term.type())))
            .toList());
  }
}
