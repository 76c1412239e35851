package dev.skep.engine.spark;

import com.google.common.math.LongMath;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.vector.Batch;
import dev.skep.engine.spark.task.ResultStage;
import dev.skep.engine.spark.value.RowBatcher;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.storage.StorageLevel;

/** Brings a query's rows to the driver, which holds one page of them at a time. */
final class Results {
  /** The most bytes of rows that all the tasks of a job may send along with their results. */
  private static final int CARRIED_BYTES = 16 << 20;

  /** Each job of a LIMIT reads so many times the partitions of the one before. */
  private static final int GROWTH = 4;

  private static final ErrorCode ROWS_LOST =
      ErrorCode.execution(
          "SPARK_ROWS_LOST",
          "An executor was lost with rows of the result that had not been fetched yet. Run the statement again");

  private final Execution execution;
  private long toSkip;
  private long wanted = Long.MAX_VALUE;

  Results(Execution execution) {
    this.execution = execution;
  }

  void fetch(Output rows, Consumer<Batch> consumer) {
    Output unlimited = rows.order().isEmpty() ? rows.on(takeLimit(rows.plan())) : rows;
    RDD<InternalRow> all = execution.rows(execution.query(unlimited).rows());
    int partitions = all.getNumPartitions();
    ResultStage stage =
        new ResultStage(
            execution.broadcastId(),
            LongMath.saturatedAdd(toSkip, wanted),
            CARRIED_BYTES / Math.max(1, partitions));
    JavaRDD<byte[]> parcels = execution.map(all.toJavaRDD(), stage);
    if (!execution.application().isLocal()) {
      // Dynamic allocation lets an idle executor go, with its pages, unless it holds part of an
      // RDD.
      execution.keep(parcels.rdd(), StorageLevel.DISK_ONLY());
    }
    RowBatcher batches = new RowBatcher(Plans.types(rows.columns()), consumer);
    int columns = Math.max(1, rows.columns().size());
    int start = 0;
    long count = wanted == Long.MAX_VALUE ? partitions : 1;
    while (start < partitions && wanted > 0) {
      int end = (int) Math.min(partitions, start + count);
      for (List<byte[]> parcel : parcels.collectPartitions(IntStream.range(start, end).toArray())) {
        ResultStage.Pages pages = (ResultStage.Pages) execution.unpack(parcel.getFirst());
        for (int page = 0; page < pages.kept().size() && wanted > 0; page++) {
          handOver(
              stage.fetch(pages.kept().get(page)).orElseThrow(ROWS_LOST::of), columns, batches);
        }
        handOver(pages.last(), columns, batches);
      }
      start = end;
      count *= GROWTH;
    }
    batches.flush();
  }

  /**
   * The plan without a last LIMIT that has no order, which is then counted here. So the rows are
   * the first of the files, and a large table is read only as far as they reach.
   */
  private Plan takeLimit(Plan plan) {
    if (plan instanceof Limit limit && limit.order().isEmpty()) {
      toSkip = limit.offset();
      wanted = limit.count();
      return limit.input();
    }
    return plan instanceof Project project
        ? new Project(takeLimit(project.input()), project.output(), project.terms())
        : plan;
  }

  private void handOver(byte[] page, int columns, RowBatcher batches) {
    execution.checkNotCancelled();
    ResultStage.forEachRow(
        page,
        columns,
        row -> {
          if (toSkip > 0) {
            toSkip--;
          } else if (wanted > 0) {
            wanted--;
            batches.add(row);
          }
        });
  }
}
