package dev.skep.planner.optimizer;

import dev.skep.catalog.Catalog;
import dev.skep.planner.plan.Job;
import dev.skep.storage.format.StorageContext;

/** Makes an analysed job ready to run. */
public final class Optimizer {
  private Optimizer() {}

  /** The statement must hold its locks, since this reads the partitions from the catalog. */
  public static Job optimize(Job job, Catalog catalog, StorageContext context) {
    Job inlined = SingleReaders.inline(job);
    Job narrowed =
        new ScanNarrowing(new PartitionPruner(catalog, context.functions()), context)
            .narrow(inlined);
    return ColumnPruning.prune(narrowed);
  }
}
