package dev.skep.engine.spark;

import dev.skep.core.part.ContextLoader;
import dev.skep.engine.spark.task.WriteStage;
import dev.skep.functions.BoundScalar;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.SupportFunctions;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;
import dev.skep.storage.write.Attempts;
import dev.skep.storage.write.Distribution;
import dev.skep.storage.write.TaskWriter;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.util.List;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.classic.Dataset;

/** Writes one target's files, on the executors. */
record Writes(Execution execution, Engine.Write target) {
  WriteResult write() {
    WriteSpec spec = target.spec();
    StorageContext storage = execution.context().storage();
    if (spec.layout().isExport()
        && !execution.application().isLocal()
        && spec.folder().scheme().equals(Location.FILE)) {
      return writeHere(spec, storage);
    }
    Attempts attempts = new Attempts(spec, storage);
    List<byte[]> results =
        execution
            .map(
                execution.rows(arranged()).toJavaRDD(),
                new WriteStage(Plans.types(target.rows().columns()), attempts))
            .collect();
    execution.checkNotCancelled();
    return attempts.finish(
        results.stream().map(parcel -> (WriteResult) execution.unpack(parcel)).toList());
  }

  /** A LOCAL DIRECTORY lies on the disk of this machine, which no other can reach. */
  private WriteResult writeHere(WriteSpec spec, StorageContext storage) {
    try (ContextLoader _ = new ContextLoader(WriteSpec.class);
        TaskWriter writer = spec.open(0, storage)) {
      try (ContextLoader _ = new ContextLoader(Writes.class)) {
        new Results(execution)
            .fetch(
                target.rows(),
                batch -> {
                  try (ContextLoader _ = new ContextLoader(WriteSpec.class)) {
                    writer.write(batch);
                  }
                });
      }
      return spec.finish(List.of(writer.finish()), storage);
    }
  }

  /**
   * Rows in an order go into files whose names are in that order. Those of a dynamic partition go
   * to few tasks, lest every task write a small file for every partition.
   */
  private Dataset<Row> arranged() {
    Output rows = target.rows();
    Distribution distribution = target.spec().distribution();
    if (distribution != null) {
      return byBucket(distribution);
    }
    Query query = execution.unsortedQuery(rows);
    int stored = target.spec().layout().columns().size();
    int dynamic = query.parallel() ? target.spec().dynamicPartitions().size() : 0;
    return rows.order().isEmpty() && dynamic > 0
        ? query.gathered(Query.columns(stored, stored + dynamic))
        : query.sorted(Plans.concat(Query.columns(stored, stored + dynamic), Query.order(rows)));
  }

  /** One task writes all of a bucket, so that it is one file in each partition. */
  private Dataset<Row> byBucket(Distribution distribution) {
    List<Term> keys =
        distribution.columns().stream().<Term>map(target.rows().columns()::get).toList();
    BoundScalar bucketOf =
        SupportFunctions.bucketOf(
            Plans.types(keys), distribution.buckets(), execution.context().storage().systemZone());
    Output rows = execution.lowering().append(target.rows(), new Term.Call(bucketOf, keys));
    Query query = execution.unsortedQuery(rows);
    int bucket = target.rows().columns().size();
    int tasks =
        Math.min(
            distribution.buckets().count(),
            SqlSession.mostReducers(execution.context().settings()));
    return Query.eachSorted(
        query.parallel()
            ? query.rows().repartitionById(tasks, Query.columns(bucket, bucket + 1).getFirst())
            : query.rows().coalesce(1),
        Query.order(rows));
  }
}
