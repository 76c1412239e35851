package dev.skep.session.show;

import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Inspection;

/** Hands each SHOW and DESCRIBE to the code that runs it. */
public final class Inspections {
  private Inspections() {}

  public static void run(Inspection statement, StatementContext context) {
    Report report =
        switch (statement) {
          case Inspection.ShowDatabases show -> DatabaseReports.list(show, context);
          case Inspection.DescribeDatabase describe -> DatabaseReports.describe(describe, context);
          case Inspection.ShowCreateDatabase show -> DatabaseReports.definition(show, context);
          case Inspection.ShowTables show -> TableReports.list(show, context);
          case Inspection.ShowColumns show -> TableReports.columns(show, context);
          case Inspection.ShowProperties show -> TableReports.properties(show, context);
          case Inspection.ShowTableStatus show -> TableStatus.report(show, context);
          case Inspection.ShowPartitions show -> PartitionListing.report(show, context);
          case Inspection.ShowCreateTable show ->
              TableDefinition.report(Lookups.table(show.table(), context), context);
          case Inspection.DescribeTable describe -> TableDescription.report(describe, context);
          case Inspection.ShowFunctions show -> FunctionReports.list(show, context);
          case Inspection.DescribeFunction describe -> FunctionReports.describe(describe, context);
        };
    report.send(context);
  }
}
