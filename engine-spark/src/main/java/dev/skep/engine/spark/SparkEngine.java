package dev.skep.engine.spark;

import dev.skep.core.parcel.Parcel;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.vector.Batch;
import dev.skep.engine.spark.cluster.Applications;
import dev.skep.engine.spark.task.ErrandStage;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.engine.EngineErrors;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Shared;
import dev.skep.storage.write.WriteResult;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one session's plans on the Spark application that all sessions of the process share. */
final class SparkEngine implements Engine {
  private final SqlSession session = new SqlSession();
  private volatile @Nullable Execution running;

  private volatile boolean cancelled;

  @Override
  public void fetch(
      List<Shared> shared, Output rows, EngineContext context, Consumer<Batch> consumer) {
    run(shared, context, execution -> new Results(execution).fetch(rows, consumer));
  }

  @Override
  public List<WriteResult> write(List<Shared> shared, List<Write> targets, EngineContext context) {
    List<WriteResult> results = new ArrayList<>();
    run(
        shared,
        context,
        execution -> targets.forEach(target -> results.add(new Writes(execution, target).write())));
    return results;
  }

  @Override
  public void perform(List<Runnable> errands, EngineContext context) {
    List<byte[]> parcels = errands.stream().map(Parcel::pack).toList();
    run(
        List.of(),
        context,
        execution ->
            execution
                .map(
                    execution
                        .application()
                        .javaSpark()
                        .parallelize(parcels, Math.max(1, parcels.size())),
                    new ErrandStage(context))
                .count());
  }

  private void run(List<Shared> shared, EngineContext context, Consumer<Execution> work) {
    cancelled = false;
    try (ContextLoader _ = new ContextLoader(SparkEngine.class);
        Applications.Lease lease = Applications.lease(context);
        Execution execution = new Execution(lease.application(), session, context)) {
      running = execution;
      if (cancelled) {
        throw EngineErrors.CANCELLED.of();
      }
      execution.run(shared, work);
    } catch (Exception | StackOverflowError e) {
      // Scala throws checked exceptions without declaring them.
      throw cancelled ? EngineErrors.CANCELLED.of() : SparkErrors.translate(e, context);
    } finally {
      running = null;
    }
  }

  @Override
  public OptionalDouble progress() {
    Execution execution = running;
    return execution == null ? OptionalDouble.empty() : execution.progress();
  }

  /** While Spark starts, it takes an interrupt of the statement's thread too. */
  @Override
  public void cancel() {
    cancelled = true;
    Execution execution = running;
    if (execution != null) {
      execution.cancel();
    }
  }

  /** The application stays, for the next session. */
  @Override
  public void close() {}
}
