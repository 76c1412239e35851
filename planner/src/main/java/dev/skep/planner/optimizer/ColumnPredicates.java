package dev.skep.planner.optimizer;

import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Term;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSample;
import java.util.ArrayList;
import java.util.List;

/** Finds, in what is demanded of a scan, the tests by which a file format can skip data. */
final class ColumnPredicates {
  private ColumnPredicates() {}

  static List<ColumnPredicate> of(Scan scan, Demand demand) {
    if (!(scan.spec().sample() instanceof ScanSample.All)) {
      // A sample is taken before the filter, so skipping rows would change it.
      return List.of();
    }
    List<ColumnPredicate> predicates = new ArrayList<>();
    for (Term conjunct : demand.conjuncts()) {
      for (ConstantTest test : ConstantTest.implied(conjunct)) {
        if (test.subject() instanceof Column column
            && !column.type().isNested()
            && scan.spec().fields().get(scan.output().indexOf(column))
                instanceof ScanField.Stored(int index)) {
          predicates.add(new ColumnPredicate(index, test.comparison(), test.values()));
        }
      }
    }
    return predicates;
  }
}
