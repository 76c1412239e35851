package dev.skep.planner.optimizer;

import dev.skep.catalog.Catalog;
import dev.skep.core.type.Type;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Fence;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Term;
import dev.skep.storage.format.StorageContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Makes an analysed job ready to run. The statement must hold its locks, since this reads the
 * partitions from the catalog.
 */
public final class Optimizer {
  private final Catalog catalog;
  private final StorageContext storage;
  private final Consumer<Job> check;

  /** The check sees each job that is ready, those of subqueries before they run. */
  public Optimizer(Catalog catalog, StorageContext storage, Consumer<Job> check) {
    this.catalog = catalog;
    this.storage = storage;
    this.check = check;
  }

  /** The job without the columns that nothing uses. It reads nothing from the catalog. */
  public static Job withoutUnusedColumns(Job job) {
    return ColumnPruning.prune(job);
  }

  /** Runs nothing, as EXPLAIN must not. */
  public Job optimize(Job job) {
    return narrow(SingleReaders.inline(job));
  }

  /** First runs the subqueries whose answers choose partitions. */
  public Job optimize(Job job, Engine engine, EngineContext context) {
    return narrow(
        PartitionSubqueries.answer(
            SingleReaders.inline(job), query -> values(query, engine, context)));
  }

  private Job narrow(Job job) {
    Job narrowed =
        new ScanNarrowing(new PartitionPruner(catalog, storage.functions()), storage).narrow(job);
    Job rewritten = OrJoins.rewrite(narrowed.replace(Fence::closeAll));
    Job ready = ColumnPruning.prune(rewritten).replace(PartitionListing::shorten);
    check.accept(ready);
    return ready;
  }

  private List<Term> values(Plan query, Engine engine, EngineContext context) {
    Job job = narrow(new Job(List.of(), List.of(new Output(query, query.output(), List.of()))));
    Type type = query.output().getFirst().type();
    List<Term> values = new ArrayList<>();
    engine.fetch(
        List.of(),
        job.outputs().getFirst(),
        context,
        batch -> {
          for (int row = 0; row < batch.rows(); row++) {
            values.add(new Term.Literal(type, batch.column(0).get(row)));
          }
        });
    return values;
  }
}
