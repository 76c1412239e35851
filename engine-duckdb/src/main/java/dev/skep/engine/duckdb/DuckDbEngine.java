package dev.skep.engine.duckdb;

import dev.skep.core.setting.Settings;
import dev.skep.core.vector.Batch;
import dev.skep.engine.duckdb.capi.Database;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Shared;
import dev.skep.storage.write.WriteResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one session's plans on a DuckDB instance of its own, or as a guest on another's. */
final class DuckDbEngine implements Engine {
  /**
   * Deeper than the planner lets a statement be, and shallow enough for the stacks of DuckDB's
   * threads.
   */
  private static final int MAX_EXPRESSION_DEPTH = 10_000;

  private final Path spillFolder;
  private final Database database;
  private final boolean isGuest;
  private String memoryLimit;
  private volatile @Nullable Execution running;

  DuckDbEngine(Settings settings, Path scratch) {
    // DuckDB makes the folder when it first spills, but not the folder's parent.
    try {
      Files.createDirectories(scratch);
    } catch (IOException e) {
      throw DuckDbErrors.CANNOT_SPILL.of(scratch).causedBy(e);
    }
    spillFolder =
        scratch.resolve("spill-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    isGuest = false;
    memoryLimit = EngineSettings.memoryLimit(settings);
    Map<String, String> options = new LinkedHashMap<>();
    options.put("autoinstall_known_extensions", "false");
    options.put("autoload_known_extensions", "false");
    options.put("enable_external_file_cache", "false");
    options.put("temp_directory", spillFolder.toString());
    options.put("memory_limit", memoryLimit);
    options.put("max_expression_depth", String.valueOf(MAX_EXPRESSION_DEPTH));
    // Nothing is stored, so a statement that meets a bug of DuckDB's cannot spoil the next one.
    options.put("disable_database_invalidation", "true");
    options.put("disabled_optimizers", DisabledOptimizer.all());
    database = new Database(options);
    // Both are slow the first time, and a session may open its engine while it does other work.
    database.nameOf(Database.Bridge.TABLE);
    database.execute("SELECT 1");
  }

  DuckDbEngine(DuckDbEngine host) {
    spillFolder = host.spillFolder;
    database = host.database;
    isGuest = true;
    memoryLimit = host.memoryLimit;
  }

  @Override
  public void fetch(
      List<Shared> shared, Output rows, EngineContext context, Consumer<Batch> consumer) {
    run(shared, context, execution -> execution.fetch(rows, consumer));
  }

  @Override
  public List<WriteResult> write(List<Shared> shared, List<Write> targets, EngineContext context) {
    List<WriteResult> results = new ArrayList<>();
    run(
        shared,
        context,
        execution -> targets.forEach(target -> results.add(execution.write(target))));
    return results;
  }

  private void run(List<Shared> shared, EngineContext context, Consumer<Execution> work) {
    String limit = EngineSettings.memoryLimit(context.storage().settings());
    if (!isGuest && !limit.equals(memoryLimit)) {
      database.execute("SET memory_limit = '" + limit + "'");
      memoryLimit = limit;
    }
    try (Execution execution = new Execution(database, context, spillFolder)) {
      running = execution;
      // A cancel that came while the statement was being planned has left only this mark.
      if (Thread.currentThread().isInterrupted()) {
        execution.cancel();
      }
      shared.forEach(execution::share);
      work.accept(execution);
    } finally {
      running = null;
    }
  }

  @Override
  public OptionalDouble progress() {
    Execution execution = running;
    return execution == null ? OptionalDouble.empty() : execution.progress();
  }

  @Override
  public void cancel() {
    Execution execution = running;
    if (execution != null) {
      execution.cancel();
    }
  }

  @Override
  public void close() {
    if (!isGuest) {
      database.close();
    }
  }
}
