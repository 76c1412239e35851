package dev.skep.session;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.session.access.grant.AccessStatements;
import dev.skep.session.access.guard.Guard;
import dev.skep.session.command.ResourceCommands;
import dev.skep.session.command.SettingCommands;
import dev.skep.session.command.ShellCommand;
import dev.skep.session.ddl.Definitions;
import dev.skep.session.dfs.Dfs;
import dev.skep.session.load.LoadData;
import dev.skep.session.query.DataStatements;
import dev.skep.session.show.Inspections;
import dev.skep.session.state.StatementContext;
import dev.skep.session.transfer.ExportTable;
import dev.skep.session.transfer.ImportTable;
import dev.skep.session.upkeep.Archiving;
import dev.skep.session.upkeep.Concatenation;
import dev.skep.session.upkeep.ExplicitLocks;
import dev.skep.session.upkeep.Indexes;
import dev.skep.session.upkeep.Repair;
import dev.skep.session.upkeep.TrashStatements;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileErrors;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.util.Optional;

/** Hands each kind of statement to the code that runs it, if the user may. */
final class Dispatcher {
  /** How often a statement starts anew because a table was altered before it had its locks. */
  private static final int MAX_ATTEMPTS = 5;

  private Dispatcher() {}

  static void run(Statement statement, StatementContext context, ScriptRunner script) {
    Optional<Guard> guard = context.guard();
    if (guard.isPresent()) {
      guard.get().run(statement, () -> attempt(statement, context, script));
    } else {
      attempt(statement, context, script);
    }
  }

  private static void attempt(Statement statement, StatementContext context, ScriptRunner script) {
    for (int attempt = 1; ; attempt++) {
      try {
        dispatch(statement, context, script);
        return;
      } catch (IOException e) {
        throw FileErrors.of(e);
      } catch (SkepException failure) {
        // A sourced script has had its own attempts, and its earlier statements must not run twice.
        if (!failure.code().equals(Transaction.TABLE_CHANGED)
            || statement instanceof Command
            || attempt == MAX_ATTEMPTS) {
          throw failure;
        }
      }
    }
  }

  private static void dispatch(Statement statement, StatementContext context, ScriptRunner script)
      throws IOException {
    switch (statement) {
      case DataStatement data -> DataStatements.run(data, context);
      case Definition definition -> Definitions.run(definition, context);
      case Inspection inspection -> Inspections.run(inspection, context.withVisibleCatalog());
      case StorageStatement storage -> dispatchOnFiles(storage, context);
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

  private static void dispatchOnFiles(StorageStatement statement, StatementContext context)
      throws IOException {
    switch (statement) {
      case StorageStatement.Load load -> LoadData.run(load, context);
      case StorageStatement.Export export -> ExportTable.run(export, context);
      case StorageStatement.Import request -> ImportTable.run(request, context);
      case StorageStatement.Repair repair -> Repair.run(repair, context);
      case StorageStatement.Archive archive -> Archiving.run(archive, context);
      case StorageStatement.Unarchive unarchive -> Archiving.run(unarchive, context);
      case StorageStatement.Concatenate concatenate -> Concatenation.run(concatenate, context);
      case StorageStatement.CreateIndex create -> Indexes.create(create, context);
      case StorageStatement.RebuildIndex rebuild -> Indexes.rebuild(rebuild, context);
      case StorageStatement.SetIndexProperties set -> Indexes.setProperties(set, context);
      case StorageStatement.DropIndex drop -> Indexes.drop(drop, context);
      case StorageStatement.ShowIndexes show -> Indexes.show(show, context);
      case StorageStatement.Lock lock -> ExplicitLocks.lock(lock, context);
      case StorageStatement.Unlock unlock -> ExplicitLocks.unlock(unlock, context);
      case StorageStatement.ShowLocks show -> ExplicitLocks.show(show, context);
      case StorageStatement.ShowTrash _ -> TrashStatements.show(context);
      case StorageStatement.Undrop undrop -> TrashStatements.undrop(undrop, context);
    }
  }
}
