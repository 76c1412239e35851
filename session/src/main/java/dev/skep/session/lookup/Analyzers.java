package dev.skep.session.lookup;

import dev.skep.catalog.Table;
import dev.skep.planner.analyzer.AnalysisContext;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.session.function.FunctionLookup;
import dev.skep.session.state.StatementContext;
import java.util.List;

/** Makes analyzers that know a session's tables, functions and macros. */
public final class Analyzers {
  private Analyzers() {}

  public static Analyzer of(StatementContext context) {
    return new Analyzer(context(context));
  }

  public static AnalysisContext context(StatementContext context) {
    FunctionLookup functions = new FunctionLookup(context);
    return new AnalysisContext(
        name ->
            context
                .warehouse()
                .catalog()
                .table(name)
                .map(table -> withCurrentColumns(table, context)),
        database -> context.visibleCatalog().tableNames(database),
        functions::find,
        functions::macro,
        context.reads().rights(),
        context.functionContext(),
        List.of());
  }

  /** A SerDe may define the columns, as Avro does by a schema file that can change at any time. */
  private static Table withCurrentColumns(Table table, StatementContext context) {
    return table.isView() ? table : table.withColumns(Lookups.definedColumns(table, context));
  }
}
