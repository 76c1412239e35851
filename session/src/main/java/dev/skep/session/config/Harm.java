package dev.skep.session.config;

import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;

/**
 * Tells the statements that overwrite, drop, or name a partition or a path to change. In those, a
 * variable that was left as text could lose data or put it in the wrong place.
 */
final class Harm {
  private Harm() {}

  static boolean isPossible(Statement statement) {
    return switch (statement) {
      case DataStatement data -> writing(data);
      case Definition definition -> defining(definition);
      case StorageStatement _, Command.Dfs _, Command.Shell _ -> true;
      case AccessStatement _, Command _, Inspection _, Statement.Unsupported _ -> false;
    };
  }

  private static boolean writing(DataStatement statement) {
    return switch (statement) {
      case DataStatement.Insert insert ->
          insert.branches().stream().anyMatch(branch -> !onlyAppends(branch.destination()));
      case DataStatement.CreateTableAs create -> defining(create.table());
      case DataStatement.Prepare prepare -> writing(prepare.statement());
      case DataStatement.Explain explain ->
          explain.options().contains("ANALYZE") && isPossible(explain.statement());
      // Which statement EXECUTE runs is not known here.
      case DataStatement.Execute _ -> true;
      case DataStatement.Fetch _ -> false;
    };
  }

  private static boolean onlyAppends(Destination destination) {
    return destination instanceof Destination.Table table
        && !table.overwrite()
        && table.partition() == null;
  }

  private static boolean defining(Definition definition) {
    return switch (definition) {
      case Definition.CreateDatabase create ->
          create.location() != null || create.managedLocation() != null;
      case Definition.AlterDatabase alter ->
          alter.location() != null || alter.managedLocation() != null;
      case Definition.CreateTable create ->
          create.location() != null || !create.partitionNames().isEmpty();
      case Definition.CreateView create -> create.orReplace();
      case Definition.AlterTable alter -> alter.partition() != null || altering(alter.change());
      case Definition.CreateTableLikeFile _,
          Definition.DropDatabase _,
          Definition.DropTable _,
          Definition.DropView _,
          Definition.DropFunction _,
          Definition.DropMacro _,
          Definition.RedefineView _,
          Definition.Truncate _ ->
          true;
      case Definition.Use _,
          Definition.Analyze _,
          Definition.CreateMacro _,
          Definition.CreateFunction _,
          Definition.ReloadFunctions _ ->
          false;
    };
  }

  /** All but the changes whose text is a comment or a property. */
  private static boolean altering(Alteration change) {
    return !(change instanceof Alteration.SetProperties
        || change instanceof Alteration.SetSerDe
        || change instanceof Alteration.AddColumns
        || change instanceof Alteration.ChangeColumn);
  }
}
