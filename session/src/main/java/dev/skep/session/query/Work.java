package dev.skep.session.query;

import dev.skep.catalog.Table;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.planner.optimizer.Optimizer;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import java.util.List;
import java.util.Map;

/** A statement that has been analysed, and that can run once it has its locks. */
abstract sealed class Work permits Fetching, Writing {
  private final Analyzer analyzer;
  private final StatementContext context;

  Work(Analyzer analyzer, StatementContext context) {
    this.analyzer = analyzer;
    this.context = context;
  }

  /** The rows that the statement makes, each with a few words on where they go. */
  abstract List<Map.Entry<String, Output>> outputs();

  /** All that the statement reads and writes. */
  abstract Access access();

  abstract void run(Transaction transaction);

  final StatementContext context() {
    return context;
  }

  final List<Table> tablesRead() {
    return analyzer.tablesRead();
  }

  final Access reads() {
    Access access = new Access();
    tablesRead().forEach(access::read);
    return access;
  }

  /** The job that makes these outputs. It lists partitions, so the locks must be held. */
  final Job job(List<Output> outputs) {
    return optimizer().optimize(analyzer.job(outputs), context.engine(), context.engineContext());
  }

  /** The same for a job that is only to be shown, for which nothing is run. */
  final Job draft(List<Output> outputs) {
    return optimizer().optimize(analyzer.job(outputs));
  }

  private Optimizer optimizer() {
    return new Optimizer(
        context.warehouse().catalog(), context.storageContext(), context.reads()::check);
  }
}
