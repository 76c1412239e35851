package dev.skep.planner.optimizer;

import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Terms;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSample;
import dev.skep.storage.scan.ScanSpec;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Reads one row of each partition where the others would only repeat it, as for {@code max(day)} or
 * {@code DISTINCT day}. The catalog alone would not do, since a partition may have no rows.
 */
final class PartitionListing {
  private static final Set<String> IGNORING_REPEATS = Set.of("min", "max");

  private PartitionListing() {}

  /** The plan's columns must have been pruned. */
  static Plan shorten(Plan plan) {
    Plan node = Plans.replace(plan, PartitionListing::shorten, PartitionListing::shorten);
    return node instanceof Aggregate aggregate
            && aggregate.measures().stream().allMatch(PartitionListing::ignoresRepeats)
        ? withoutRepeats(node)
        : node;
  }

  private static boolean ignoresRepeats(Aggregate.Measure measure) {
    return measure.distinct() || IGNORING_REPEATS.contains(measure.function().name());
  }

  private static Plan withoutRepeats(Plan node) {
    if (!Plans.terms(node).stream().allMatch(Terms::isPure)) {
      return node;
    }
    Plan input = node.inputs().getFirst();
    Plan shortened =
        switch (input) {
          case Filter _, Project _ -> withoutRepeats(input);
          case Scan(ScanSpec spec, var output) when readsOnlyPartitionValues(spec) ->
              new Scan(
                  new ScanSpec(
                      spec.table(),
                      spec.partitions(),
                      spec.fields(),
                      spec.predicates(),
                      new ScanSample.RowOfEachPartition(),
                      spec.skippedFiles()),
                  output);
          default -> input;
        };
    return Plans.replace(node, List.of(shortened), UnaryOperator.identity());
  }

  private static boolean readsOnlyPartitionValues(ScanSpec spec) {
    return spec.table().isPartitioned()
        && spec.sample().equals(ScanSample.ALL)
        && spec.fields().stream().allMatch(ScanField.Partitioning.class::isInstance);
  }
}
