package dev.skep.session.query;

import com.google.common.base.Stopwatch;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.secret.Secrets;
import dev.skep.planner.explain.PlanDescriber;
import dev.skep.planner.explain.PlanStep;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.TableName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Runs EXPLAIN. Only with ANALYZE does it run a query, and it never changes anything. */
final class Explanation {
  private final DataStatement.Explain explain;
  private final StatementContext context;

  Explanation(DataStatement.Explain explain, StatementContext context) {
    this.explain = explain;
    this.context = context;
  }

  void run() {
    switch (explain.statement()) {
      case DataStatement.Prepare prepare -> show(List.of(withoutQuery(prepare)));
      case DataStatement.Explain nested -> show(List.of(withoutQuery(nested)));
      case DataStatement statement ->
          DataStatements.withLocks(statement, context, Work::reads, (work, _) -> describe(work));
      case Statement.Unsupported statement ->
          throw ErrorCode.NOT_SUPPORTED.at(statement.span(), statement.feature());
      case Statement statement -> {
        subjectOf(statement).ifPresent(name -> Lookups.table(name, context));
        show(List.of(withoutQuery(statement)));
      }
    }
  }

  /** The table that a statement with no query works on, and that has to exist. */
  private static Optional<TableName> subjectOf(Statement statement) {
    return Optional.ofNullable(
        switch (statement) {
          case Definition.AlterTable alter -> alter.name();
          case Definition.Truncate truncate -> truncate.name();
          case Definition.Analyze analyze -> analyze.name();
          case StorageStatement.Load load -> load.table();
          case StorageStatement.Export export -> export.table();
          case StorageStatement.Repair repair -> repair.table();
          case Inspection.ShowPartitions show -> show.table();
          default -> null;
        });
  }

  private void describe(Work work) {
    List<Map.Entry<String, Output>> outputs = work.outputs();
    List<Output> rows = outputs.stream().map(Map.Entry::getValue).toList();
    Job job = has("ANALYZE") ? work.job(rows) : work.draft(rows);
    if (has("DEPENDENCY")) {
      returnLines(List.of(ExplainJson.dependencies(work.tablesRead(), job)));
      return;
    }
    PlanDescriber describer = new PlanDescriber(context.storageContext(), has("EXTENDED"));
    List<PlanStep> steps = new ArrayList<>(job.shared().stream().map(describer::describe).toList());
    for (int index = 0; index < outputs.size(); index++) {
      Output output = job.outputs().get(index);
      PlanStep step = describer.describe(outputs.get(index).getKey(), output);
      steps.add(has("ANALYZE") ? measured(step, job, output) : step);
    }
    show(steps);
  }

  private PlanStep measured(PlanStep step, Job job, Output output) {
    AtomicLong rows = new AtomicLong();
    Stopwatch time = Stopwatch.createStarted();
    context
        .engine()
        .fetch(
            job.shared(), output, context.engineContext(), batch -> rows.addAndGet(batch.rows()));
    Map<String, String> details = new LinkedHashMap<>(step.details());
    details.put("rows", rows.toString());
    details.put("time", time.elapsed().toMillis() + " ms");
    return new PlanStep(step.name(), details, step.inputs());
  }

  private static PlanStep withoutQuery(Statement statement) {
    return new PlanStep(
        "Run with no query",
        Map.of(
            "statement", Secrets.BY_FORM.redact(statement.span().text()).replaceAll("\\s+", " ")),
        List.of());
  }

  private void show(List<PlanStep> steps) {
    returnLines(
        has("FORMATTED")
            ? List.of(ExplainJson.plan(steps))
            : steps.stream().flatMap(step -> step.lines().stream()).toList());
  }

  private void returnLines(List<String> lines) {
    Secrets secrets = context.configuration().secrets();
    context.returnText(
        List.of("Explain"), lines.stream().map(secrets::redact).map(List::of).toList());
  }

  private boolean has(String option) {
    return explain.options().contains(option);
  }
}
