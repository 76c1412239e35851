package dev.skep.session.query;

import static dev.skep.planner.SemanticErrors.DUPLICATE_TARGET;

import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plans;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.write.Distribution;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A statement whose rows go to files: every target's are staged, and then all are committed at
 * once.
 */
final class Writing extends Work {
  private final List<Target> targets;

  Writing(Analyzer analyzer, List<Target> targets, StatementContext context) {
    super(analyzer, context);
    this.targets = targets;
  }

  @Override
  List<Map.Entry<String, Output>> outputs() {
    return targets.stream()
        .map(target -> Map.entry(target.toString(), target.query().rows()))
        .toList();
  }

  @Override
  Access access() {
    Access access = reads();
    targets.forEach(target -> target.declare(access));
    return access;
  }

  @Override
  void run(Transaction transaction) {
    List<Target.Staged> staged = new ArrayList<>();
    List<Engine.Write> writes = new ArrayList<>();
    for (Target target : targets) {
      target
          .stage(transaction)
          .ifPresent(
              folder -> {
                staged.add(folder);
                writes.add(distributed(target.query(), folder.spec()));
              });
    }
    if (writes.isEmpty()) {
      return;
    }
    List<WriteResult> results = write(writes);
    transaction.endReads();
    Claims claims = new Claims();
    IntStream.range(0, staged.size())
        .forEach(index -> staged.get(index).publish().accept(results.get(index), claims));
    transaction.commit();
    context().wrote(results.stream().mapToLong(WriteResult::rows).sum());
  }

  private List<WriteResult> write(List<Engine.Write> writes) {
    Job job = job(writes.stream().map(Engine.Write::rows).toList());
    List<Engine.Write> optimized =
        IntStream.range(0, writes.size())
            .mapToObj(index -> new Engine.Write(job.outputs().get(index), writes.get(index).spec()))
            .toList();
    return context().engine().write(job.shared(), optimized, context().engineContext());
  }

  /** With several reducers asked for, DISTRIBUTE BY chooses each row's file, unless buckets do. */
  private Engine.Write distributed(AnalyzedQuery query, WriteSpec spec) {
    Output rows = query.rows();
    if (query.distribution().isEmpty() || spec.distribution() != null) {
      return new Engine.Write(rows, spec);
    }
    List<Column> columns = Plans.concat(rows.columns(), query.distribution());
    return Distribution.by(
            IntStream.range(rows.columns().size(), columns.size()).boxed().toList(),
            context().settings())
        .map(
            byHash ->
                new Engine.Write(
                    new Output(rows.plan(), columns, rows.order()), spec.withDistribution(byHash)))
        .orElse(new Engine.Write(rows, spec));
  }

  /** Keeps one target of a statement from overwriting what another has written. */
  static final class Claims {
    private final Map<String, Boolean> overwritten = new HashMap<>();

    void claim(String place, boolean overwrite) {
      Boolean earlier = overwritten.put(place, overwrite);
      if (earlier != null && (earlier || overwrite)) {
        throw DUPLICATE_TARGET.of(place);
      }
    }
  }
}
