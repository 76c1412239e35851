package dev.skep.engine.duckdb;

import dev.skep.core.error.SkepException;
import dev.skep.core.vector.Batch;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.engine.duckdb.capi.Chunk;
import dev.skep.engine.duckdb.capi.Connection;
import dev.skep.engine.duckdb.capi.Database;
import dev.skep.engine.duckdb.capi.DuckDbException;
import dev.skep.engine.duckdb.sql.DuckDbDialect;
import dev.skep.engine.duckdb.sql.DuckDbSources;
import dev.skep.engine.duckdb.sql.JsonSharing;
import dev.skep.engine.duckdb.sql.NarrowSums;
import dev.skep.engine.duckdb.sql.ParquetSources;
import dev.skep.engine.duckdb.sql.RepeatedScans;
import dev.skep.engine.duckdb.sql.SumInlining;
import dev.skep.engine.duckdb.vector.NativeBatch;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.engine.EngineErrors;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.SetOperation;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.Windowed;
import dev.skep.planner.script.RowFeed;
import dev.skep.planner.script.ScriptSplit;
import dev.skep.planner.sql.Dialect;
import dev.skep.planner.sql.Sources;
import dev.skep.planner.sql.SqlWriter;
import dev.skep.storage.write.WriteResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The queries of one statement, and all that they need until it ends. */
final class Execution implements AutoCloseable {
  /** Less input than this is not worth a file of its own. */
  private static final long BYTES_PER_WRITER = 16L << 20;

  /** The sessions of a server share one database. */
  private static final AtomicLong LAST_TABLE = new AtomicLong();

  private final Database database;
  private final EngineContext context;
  private final Path spillFolder;
  private final Connection connection;
  private final JavaCalls java;
  private final DuckDbDialect dialect;
  private final DuckDbSources sources;
  private final RepeatedScans repeatedScans;
  private final List<String> tables = new ArrayList<>();
  private final List<ScriptSplit> scripts = new CopyOnWriteArrayList<>();
  private volatile boolean cancelled;

  Execution(Database database, EngineContext context, Path spillFolder) {
    this.database = database;
    this.context = context;
    this.spillFolder = spillFolder;
    connection = database.connect();
    java = new JavaCalls(database, this::checkNotCancelled);
    dialect = new DuckDbDialect(java);
    sources = new DuckDbSources(java, context.storage(), this::script);
    repeatedScans = new RepeatedScans(context.storage());
  }

  /** Computes the rows into a table, which spills if it must and which any connection can read. */
  void share(Shared shared) {
    String table = "shared" + LAST_TABLE.incrementAndGet();
    queryRetrying(
        "CREATE OR REPLACE TABLE " + table + " AS ",
        new Output(shared.plan(), shared.plan().output(), List.of()),
        _ -> {});
    tables.add(table);
    sources.share(shared, table);
  }

  void fetch(Output rows, Consumer<Batch> consumer) {
    if (!rows.order().isEmpty() || readsAllFirst(rows.plan())) {
      queryRetrying("", rows, batches(rows, consumer));
    } else {
      query(connection, sql(rows), batches(rows, consumer));
    }
  }

  /**
   * Rows that are made as much input is read, in no order that was asked for, are written in
   * parallel.
   */
  WriteResult write(Engine.Write target) {
    Output rows = target.rows();
    try (Writers writers = new Writers(target.spec(), context.storage())) {
      if (target.spec().needsOneTask() || !rows.order().isEmpty() || readsAllFirst(rows.plan())) {
        fetch(rows, writers::write);
        return writers.finish();
      }
      long planned = sources.plannedBytes();
      String sql = sql(rows);
      int tasks =
          Math.clamp(
              (sources.plannedBytes() - planned) / BYTES_PER_WRITER,
              1,
              Runtime.getRuntime().availableProcessors());
      if (tasks == 1) {
        query(connection, sql, batches(rows, writers::write));
      } else {
        List<String> columns =
            IntStream.range(0, rows.columns().size()).mapToObj(SqlWriter::columnName).toList();
        String write =
            java.unsharedScalar(writers.asFunction(Plans.types(rows.columns()), tasks), columns);
        query(connection, "SELECT count(" + write + ") FROM (" + sql + ")", _ -> {});
      }
      return writers.finish();
    }
  }

  /** Whether the plan's scans have ended by the time that its first row comes. */
  private static boolean readsAllFirst(Plan plan) {
    return switch (plan) {
      case Aggregate _, InlineRows _, SharedScan _ -> true;
      case Limit limit -> !limit.order().isEmpty() || readsAllFirst(limit.input());
      case Filter _, Project _, Generate _, Windowed _, Join _ ->
          plan.inputs().stream().allMatch(Execution::readsAllFirst);
      case Scan _, SetOperation _, Script _ -> false;
    };
  }

  /**
   * Tries DuckDB's Parquet reader and narrow sums, and ours if that fails before a row is handed
   * over.
   */
  private void queryRetrying(String prefix, Output planned, Consumer<Chunk> consumer) {
    Output rows = planned.on(repeatedScans.share(planned.plan(), this::share));
    ParquetSources parquet = new ParquetSources(rows.plan(), sources, dialect, java);
    NarrowSums sums = new NarrowSums();
    AtomicBoolean handedOver = new AtomicBoolean();
    try {
      query(
          connection,
          prefix + sql(rows.on(SumInlining.rewrite(rows.plan())), dialect.trying(sums), parquet),
          consumer.andThen(_ -> handedOver.set(true)));
    } catch (SkepException e) {
      boolean inDuckDb =
          e.code().equals(EngineErrors.ENGINE_FAILURE) || e.code().equals(DuckDbErrors.OVERFLOW);
      if (!inDuckDb || handedOver.get() || !(parquet.wasUsed() || sums.wasUsed())) {
        throw e;
      }
      query(connection, prefix + sql(rows), consumer);
    }
  }

  /** Any thread may call. */
  OptionalDouble progress() {
    return java.shareOfSplitsRead();
  }

  /** Any thread may call. */
  void cancel() {
    cancelled = true;
    connection.interrupt();
    scripts.forEach(ScriptSplit::cancel);
  }

  @Override
  public void close() {
    try (connection) {
      java.close();
    } finally {
      dropTables();
    }
  }

  /** A late cancel interrupts the statement's own connection, and must not leave a table behind. */
  private void dropTables() {
    for (String table : tables) {
      database.execute("DROP TABLE " + table);
    }
  }

  private String sql(Output rows) {
    return sql(rows, dialect, sources);
  }

  private static String sql(Output rows, Dialect dialect, Sources sources) {
    return SqlWriter.write(JsonSharing.rewrite(rows), dialect, sources);
  }

  /** A script is fed by a query of its own, which runs beside the one that reads the script. */
  private ScriptSplit script(Script script) {
    Output input = ScriptSplit.input(script);
    long planned = sources.plannedBytes();
    String sql = sql(input);
    ScriptSplit split =
        new ScriptSplit(
            script,
            sources.plannedBytes() - planned,
            context,
            () ->
                new RowFeed() {
                  private final Connection feeding = database.connect();

                  @Override
                  public void run(Consumer<Batch> consumer) {
                    try (feeding) {
                      query(feeding, sql, batches(input, consumer));
                    }
                  }

                  @Override
                  public void stop() {
                    feeding.interrupt();
                  }
                });
    scripts.add(split);
    return split;
  }

  private Consumer<Chunk> batches(Output rows, Consumer<Batch> consumer) {
    NativeBatch vectors = NativeBatch.of(Plans.types(rows.columns()));
    return chunk -> {
      checkNotCancelled();
      consumer.accept(vectors.load(chunk::column, chunk.rows()));
    };
  }

  private void query(Connection on, String sql, Consumer<Chunk> consumer) {
    context.trace(sql);
    try {
      checkNotCancelled();
      on.query(sql, consumer);
    } catch (RuntimeException e) {
      // A script that was killed, or a read that was cut off, is not what the user should hear of.
      checkNotCancelled();
      if (e instanceof DuckDbException failure) {
        context.trace(String.valueOf(failure.getMessage()));
        throw DuckDbErrors.translate(failure, spillFolder);
      }
      throw e;
    }
  }

  /** DuckDB forgets an interruption that comes just before a query starts, so scans ask too. */
  private void checkNotCancelled() {
    if (cancelled) {
      throw EngineErrors.CANCELLED.of();
    }
  }
}
