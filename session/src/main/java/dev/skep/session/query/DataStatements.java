package dev.skep.session.query;

import com.google.common.collect.Lists;
import dev.skep.planner.analyzer.AnalysisContext;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.session.lookup.Analyzers;
import dev.skep.session.schema.NewTables;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.syntax.tree.DataStatement;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Plans a statement that has a query, takes its locks and runs it. */
public final class DataStatements {
  private DataStatements() {}

  public static void run(DataStatement statement, StatementContext context) {
    switch (statement) {
      case DataStatement.Prepare prepare -> PreparedStatements.of(context).put(prepare);
      // As in Hive, the query is not even analysed: what it reads may be gone.
      case DataStatement.CreateTableAs create
          when NewTables.isAlreadyThere(create.table(), context) -> {}
      case DataStatement.Explain explain -> new Explanation(explain, context).run();
      default -> withLocks(statement, context, Work::access, Work::run);
    }
  }

  /** Fails where planning the statement would. It starts no engine and changes nothing. */
  public static void rehearse(DataStatement statement, StatementContext context) {
    withLocks(
        statement,
        context,
        Work::reads,
        (work, _) -> work.draft(Lists.transform(work.outputs(), Map.Entry::getValue)));
  }

  /**
   * Plans the statement, and hands it on with a transaction that holds the locks that it asks for.
   */
  static void withLocks(
      DataStatement statement,
      StatementContext context,
      Function<Work, Access> locks,
      BiConsumer<Work, Transaction> action) {
    Work work = plan(statement, Analyzers.context(context), context);
    try (Transaction transaction = context.warehouse().begin(locks.apply(work))) {
      action.accept(work, transaction);
    }
  }

  private static Work plan(
      DataStatement statement, AnalysisContext names, StatementContext context) {
    Analyzer analyzer = new Analyzer(names);
    return switch (statement) {
      case DataStatement.Fetch fetch ->
          new Fetching(analyzer, analyzer.query(fetch.query()), context);
      case DataStatement.Insert insert ->
          new Writing(
              analyzer,
              analyzer.insert(insert).stream().map(target -> Target.of(target, context)).toList(),
              context);
      case DataStatement.CreateTableAs create ->
          new Writing(
              analyzer, List.of(NewTableTarget.analyze(create, analyzer, context)), context);
      case DataStatement.Execute execute ->
          plan(
              PreparedStatements.of(context).find(execute),
              names.withParameters(execute.arguments().stream().map(analyzer::constant).toList()),
              context);
      case DataStatement.Prepare _, DataStatement.Explain _ ->
          throw new IllegalArgumentException("not a statement with rows of its own");
    };
  }
}
