package dev.skep.session.ddl;

import dev.skep.session.ddl.alter.TableAlteration;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.syntax.tree.Definition;
import java.io.IOException;

/** Hands each definition to the code that runs it. */
public final class Definitions {
  private Definitions() {}

  public static void run(Definition statement, StatementContext context) throws IOException {
    switch (statement) {
      case Definition.CreateDatabase create -> Databases.create(create, context);
      case Definition.AlterDatabase alter -> Databases.alter(alter, context);
      case Definition.DropDatabase drop -> Databases.drop(drop, context);
      case Definition.Use use ->
          context.useDatabase(Lookups.database(use.database(), context).name());
      case Definition.CreateTable create -> Tables.create(create, context);
      case Definition.CreateTableLikeFile create -> Tables.createLikeFile(create, context);
      case Definition.AlterTable alter -> TableAlteration.run(alter, context);
      case Definition.DropTable drop -> Tables.drop(drop, context);
      case Definition.Truncate truncate -> Truncation.run(truncate, context);
      case Definition.Analyze analyze -> Statistics.analyze(analyze, context);
      case Definition.CreateView create -> Views.create(create, context);
      case Definition.RedefineView redefine -> Views.redefine(redefine, context);
      case Definition.DropView drop -> Tables.dropView(drop, context);
      case Definition.CreateMacro create -> FunctionStatements.createMacro(create, context);
      case Definition.DropMacro drop -> FunctionStatements.dropMacro(drop, context);
      case Definition.DropFunction drop -> FunctionStatements.drop(drop, context);
      case Definition.CreateFunction create -> FunctionStatements.create(create, context);
      case Definition.ReloadFunctions _ -> {
        // Each call of a permanent function looks in the catalog, so there is nothing to reload.
      }
    }
  }
}
