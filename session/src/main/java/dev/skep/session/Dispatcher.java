package dev.skep.session;

import dev.skep.core.error.ErrorCode;
import dev.skep.session.access.grant.AccessStatements;
import dev.skep.session.access.guard.Guard;
import dev.skep.session.command.ResourceCommands;
import dev.skep.session.command.SettingCommands;
import dev.skep.session.command.ShellCommand;
import dev.skep.session.ddl.Definitions;
import dev.skep.session.dfs.Dfs;
import dev.skep.session.query.DataStatements;
import dev.skep.session.show.Inspections;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;
import java.util.Optional;

/** Hands each kind of statement to the code that runs it. */
final class Dispatcher {
  private Dispatcher() {}

  static void run(Statement statement, StatementContext context, ScriptRunner script) {
    Optional<Guard> guard = context.guard();
    if (guard.isPresent()) {
      guard.get().run(statement, () -> dispatch(statement, context, script));
    } else {
      dispatch(statement, context, script);
    }
  }

  private static void dispatch(Statement statement, StatementContext context, ScriptRunner script) {
    switch (statement) {
      case DataStatement data -> DataStatements.run(data, context);
      case Definition definition -> Definitions.run(definition, context);
      case Inspection inspection -> Inspections.run(inspection, context.withVisibleCatalog());
      case StorageStatement storage -> StorageDispatcher.run(storage, context);
      case AccessStatement access -> AccessStatements.run(access, context);
      case Command.Dfs dfs -> Dfs.run(dfs, context);
      case Command.Assign assign ->
          context.configuration().set(assign.key(), assign.value(), context.notices());
      case Command.Reset reset -> context.configuration().reset(reset.keys());
      case Command.ShowSetting show -> SettingCommands.show(show, context);
      case Command.ListSettings list -> SettingCommands.list(list, context);
      case Command.AddResources add -> ResourceCommands.add(add, context);
      case Command.ListResources list -> ResourceCommands.list(list, context);
      case Command.DeleteResources delete -> ResourceCommands.delete(delete, context);
      case Command.Shell shell -> ShellCommand.run(shell, context);
      case Command.RunScript source -> script.runFile(context.resourcePath(source.path()));
      case Command.Quit _ -> script.quit();
      case Statement.Unsupported other ->
          throw ErrorCode.NOT_SUPPORTED.at(other.span(), other.feature());
    }
  }
}
