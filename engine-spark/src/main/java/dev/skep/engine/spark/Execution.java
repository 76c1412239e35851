package dev.skep.engine.spark;

import dev.skep.core.parcel.Parcel;
import dev.skep.engine.spark.bridge.Manifest;
import dev.skep.engine.spark.bridge.Shipment;
import dev.skep.engine.spark.bridge.Stage;
import dev.skep.engine.spark.cluster.Application;
import dev.skep.engine.spark.sql.JavaCalls;
import dev.skep.engine.spark.sql.Lowering;
import dev.skep.engine.spark.sql.SparkDialect;
import dev.skep.engine.spark.task.Outpost;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.engine.EngineErrors;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.sql.SqlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.classic.Dataset;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.CollectionAccumulator;

/** The queries of one statement, and all that they need until it ends. */
final class Execution implements AutoCloseable {
  private final Application application;
  private final SqlSession sqlSession;
  private final EngineContext context;
  private final SparkSession session;
  private final Manifest manifest;
  private final Broadcast<Manifest> broadcast;
  private final CollectionAccumulator<String> notices;
  private final TaskWatch tasks;
  private final SparkDialect dialect;
  private final SparkSources sources;
  private final Lowering lowering = new Lowering();
  private final List<RDD<?>> kept = new ArrayList<>();
  private int shipments;
  private boolean finished;
  private volatile boolean cancelled;

  Execution(Application application, SqlSession sqlSession, EngineContext context) {
    this.application = application;
    this.sqlSession = sqlSession;
    this.context = context;
    session = sqlSession.prepare(application, context.settings());
    byte[] credentials =
        application.isLocal()
            ? new byte[0]
            : Parcel.pack(application.credentials(context.deputy().get()));
    manifest = new Manifest(new Outpost(context), credentials);
    broadcast = application.javaSpark().broadcast(manifest);
    notices = application.spark().collectionAccumulator();
    tasks = new TaskWatch(application.spark(), manifest.id(), context.storage().notices());
    JavaCalls java = new JavaCalls(session, this::ship);
    dialect = new SparkDialect(java);
    sources = new SparkSources(this, java);
  }

  /** Computes the shared rows, and then does the work. */
  void run(List<Shared> shared, Consumer<Execution> work) {
    SparkContext spark = application.spark();
    String name = context.settings().get(ClusterSettings.JOB_NAME);
    spark.setJobGroup(manifest.id(), name.isEmpty() ? "Skep" : name, true);
    spark.setLocalProperty("spark.scheduler.pool", context.storage().functions().user());
    session.withActive(
        () ->
            SQLExecution.withSQLConfPropagated(
                session,
                () -> {
                  shared.forEach(sources::share);
                  work.accept(this);
                  return this;
                }));
    finished = true;
  }

  /** The wanted columns in the output's order. */
  Query query(Output rows) {
    SparkSources.Reading reading = sources.newReading();
    String sql = SqlWriter.write(lowering.lower(rows), dialect, reading);
    context.trace(sql);
    sqlSession.expect(reading.bytes(), application, context.settings());
    return new Query(session.sql(sql), reading.bytes(), reading.isParallel());
  }

  /** The same in no order, with the sort keys after the wanted columns. */
  Query unsortedQuery(Output rows) {
    return query(
        new Output(
            rows.plan(), Plans.concat(rows.columns(), Plans.columns(rows.order())), List.of()));
  }

  /** Plans the query, and runs it up to its last shuffle. */
  RDD<InternalRow> rows(Dataset<Row> query) {
    checkNotCancelled();
    context.trace(() -> query.queryExecution().executedPlan().toString());
    return query.queryExecution().toRdd();
  }

  <I, O> JavaRDD<O> map(JavaRDD<I> input, Stage<I, O> stage) {
    return input.mapPartitions(new Stage.Shipped<I, O>(ship(stage)));
  }

  /** Keeps an RDD's partitions on the executors until the statement ends. */
  void keep(RDD<?> rows, StorageLevel level) {
    kept.add(rows.persist(level));
  }

  Object unpack(byte[] parcel) {
    return Parcel.unpack(parcel, Execution.class.getClassLoader(), context.surroundings());
  }

  Application application() {
    return application;
  }

  EngineContext context() {
    return context;
  }

  SparkSession session() {
    return session;
  }

  Lowering lowering() {
    return lowering;
  }

  long broadcastId() {
    return broadcast.id();
  }

  /** Any thread may call. */
  OptionalDouble progress() {
    return tasks.shareDone();
  }

  /** Any thread may call. */
  void cancel() {
    cancelled = true;
    stopJobs();
  }

  void checkNotCancelled() {
    if (cancelled) {
      throw EngineErrors.CANCELLED.of();
    }
  }

  @Override
  public void close() {
    // A cancelled statement's thread is interrupted, which would keep Spark from clearing up.
    boolean interrupted = Thread.interrupted();
    try (tasks) {
      if (!application.spark().isStopped()) {
        stopJobs();
        if (!finished) {
          tasks.awaitIdle();
        }
        kept.forEach(rows -> rows.unpersist(false));
        broadcast.destroy();
        application.spark().clearJobGroup();
      }
      notices.value().forEach(context.storage().notices()::notice);
    } finally {
      manifest.withdraw();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private void stopJobs() {
    if (!application.spark().isStopped()) {
      application.spark().cancelJobGroupAndFutureJobs(manifest.id());
    }
  }

  private Shipment ship(Object contents) {
    return new Shipment(broadcast, notices, shipments++, Parcel.pack(contents));
  }
}
