package dev.skep.engine.spark;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.skep.catalog.TableColumn;
import dev.skep.core.parcel.Parcel;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.engine.spark.bridge.Rows;
import dev.skep.engine.spark.cluster.Application;
import dev.skep.engine.spark.sql.JavaCalls;
import dev.skep.engine.spark.task.ScanStage;
import dev.skep.engine.spark.task.ScriptStage;
import dev.skep.engine.spark.value.SparkForm;
import dev.skep.planner.engine.ConstantRows;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.Terms;
import dev.skep.planner.plan.Windowed;
import dev.skep.planner.script.ScriptSplit;
import dev.skep.planner.sql.Sources;
import dev.skep.planner.sql.SqlWriter;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.ScanSplit;
import dev.skep.storage.scan.TableScan;
import dev.skep.storage.write.Distribution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.AttributeMap$;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.plans.logical.Statistics;
import org.apache.spark.sql.catalyst.plans.physical.Partitioning;
import org.apache.spark.sql.catalyst.plans.physical.SinglePartition$;
import org.apache.spark.sql.catalyst.plans.physical.UnknownPartitioning;
import org.apache.spark.sql.catalyst.types.DataTypeUtils;
import org.apache.spark.sql.classic.Dataset;
import org.apache.spark.sql.execution.LogicalRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;
import scala.math.BigInt;

/** Where the rows of one statement come from. */
final class SparkSources {
  /**
   * Nothing tells how much a script or a handler gives. Guessing much keeps it from a broadcast.
   */
  private static final long UNKNOWN_BYTES = 100L << 20;

  /** What Spark's estimates add to the width of each row. */
  private static final int ROW_OVERHEAD = 8;

  private final Execution execution;
  private final JavaCalls java;
  private final Map<Integer, SharedRows> shared = new HashMap<>();

  /** Equal scans are one RDD, so that Spark can see equal shuffles and make them once. */
  private final Map<ScanSpec, Source> scans = new HashMap<>();

  /**
   * Rows for a query to read.
   *
   * @param bytes the size of the files that they come from
   * @param estimate how large Spark is told that they are
   */
  private record Source(RDD<InternalRow> rows, List<Type> types, long bytes, long estimate) {}

  private record SharedRows(List<Column> columns, Source source) {}

  SparkSources(Execution execution, JavaCalls java) {
    this.execution = execution;
    this.java = java;
  }

  Reading newReading() {
    return new Reading();
  }

  /** Computes the rows onto the executors' disks. */
  void share(Shared rows) {
    List<Column> columns = rows.plan().output();
    Query query = execution.query(new Output(rows.plan(), columns, List.of()));
    RDD<InternalRow> copies = Rows.copied(execution.rows(query.rows()));
    if (isRepeatable(rows.plan())) {
      execution.keep(copies, StorageLevel.DISK_ONLY());
    } else {
      // Made again after a loss they would differ, so they are kept twice and never made again.
      execution.keep(
          copies,
          execution.application().isLocal()
              ? StorageLevel.DISK_ONLY()
              : StorageLevel.DISK_ONLY_2());
      copies.localCheckpoint();
    }
    long bytes = Rows.size(copies);
    shared.put(
        rows.id(), new SharedRows(columns, new Source(copies, Plans.types(columns), bytes, bytes)));
  }

  private static boolean isRepeatable(Plan plan) {
    return !(plan instanceof Limit || plan instanceof Script || plan instanceof Windowed)
        && Plans.terms(plan).stream().allMatch(Terms::isPure)
        && plan.inputs().stream().allMatch(SparkSources::isRepeatable);
  }

  private Source plan(ScanSpec spec) {
    List<ScanSplit> splits = TableScan.plan(spec, execution.context().storage()).splits();
    long bytes = splits.stream().mapToLong(split -> split.bytes().orElse(UNKNOWN_BYTES)).sum();
    double share =
        (double) width(spec.types())
            / width(Lists.transform(spec.table().columns(), TableColumn::type));
    return read(spec.types(), splits, bytes, (long) (bytes * share));
  }

  private static int width(List<Type> types) {
    return ROW_OVERHEAD + SparkForm.schema(SparkForm.of(types)).defaultSize();
  }

  private Source read(List<Type> types, List<ScanSplit> splits, long bytes, long estimate) {
    Application application = execution.application();
    List<byte[]> tasks =
        ScanTasks.pack(splits, application.cores(), execution.context().settings()).stream()
            .map(Parcel::pack)
            .toList();
    JavaRDD<InternalRow> rows =
        execution.map(
            application.javaSpark().parallelize(tasks, tasks.size()),
            new ScanStage(types, execution.context()));
    return new Source(rows.rdd(), types, bytes, estimate);
  }

  /** Each partition of the input feeds one process. */
  private Source run(Script script) {
    Output input = ScriptSplit.input(script);
    Query query = execution.unsortedQuery(input);
    Settings settings = execution.context().settings();
    int reducers = settings.get(Distribution.REDUCE_TASKS);
    int processes =
        reducers > 0 && !script.distributeBy().isEmpty()
            ? reducers
            : ScriptSplit.processes(script, query.inputBytes(), SqlSession.mostReducers(settings));
    Dataset<Row> divided;
    if (processes == 1) {
      divided =
          query.parallel() && !input.order().isEmpty()
              ? query.rows().repartition(1)
              : query.rows().coalesce(1);
    } else if (script.distributeBy().isEmpty()) {
      divided = query.rows();
    } else {
      divided =
          query.dealt(processes, Query.columns(script.arguments().size(), input.columns().size()));
    }
    Script alone = (Script) Plans.replace(script, List.of(InlineRows.SINGLE_ROW), term -> term);
    JavaRDD<InternalRow> output =
        execution.map(
            execution.rows(Query.eachSorted(divided, Query.order(input))).toJavaRDD(),
            new ScriptStage(alone, execution.context()));
    return new Source(
        output.rdd(),
        Plans.types(script.output()),
        query.inputBytes(),
        Math.max(UNKNOWN_BYTES, query.inputBytes()));
  }

  /** The sources of one query. */
  final class Reading implements Sources {
    private long bytes;
    private boolean parallel;

    long bytes() {
      return bytes;
    }

    boolean isParallel() {
      return parallel;
    }

    @Override
    public Relation scan(Scan scan) {
      return relation(scans.computeIfAbsent(scan.spec(), SparkSources.this::plan));
    }

    @Override
    public Relation shared(SharedScan scan) {
      SharedRows rows = requireNonNull(shared.get(scan.id()));
      return new Relation(
          relation(rows.source()).sql(),
          scan.sources().stream()
              .map(column -> SqlWriter.columnName(rows.columns().indexOf(column)))
              .toList());
    }

    @Override
    public Relation script(Script script) {
      return relation(run(script));
    }

    @Override
    public Optional<Relation> inline(InlineRows rows) {
      List<Type> types = Plans.types(rows.output());
      long size = (long) rows.rows().size() * width(types);
      return ConstantRows.of(rows).map(split -> relation(read(types, List.of(split), size, size)));
    }

    /**
     * Over sources that are each one partition Spark plans no shuffle, and rows keep their order.
     */
    private Relation relation(Source source) {
      int partitions = source.rows().getNumPartitions();
      bytes += source.bytes();
      parallel |= partitions != 1;
      Partitioning partitioning =
          partitions == 1 ? SinglePartition$.MODULE$ : new UnknownPartitioning(partitions);
      Statistics size =
          new Statistics(
              BigInt.apply(Math.max(1, source.estimate())),
              Option.empty(),
              AttributeMap$.MODULE$.empty(),
              false);
      List<Attribute> columns =
          List.copyOf(
              CollectionConverters.asJava(
                  DataTypeUtils.toAttributes(SparkForm.schema(SparkForm.of(source.types())))));
      LogicalRDD rows =
          new LogicalRDD(
              CollectionConverters.asScala(columns).toList(),
              source.rows(),
              partitioning,
              CollectionConverters.asScala(List.<SortOrder>of()).toList(),
              false,
              Option.empty(),
              execution.session(),
              Option.apply(size),
              Option.empty(),
              false);
      return new Relation(
          java.relation(rows),
          IntStream.range(0, source.types().size()).mapToObj(SqlWriter::columnName).toList());
    }
  }
}
