package dev.skep.session;

import dev.skep.core.error.SkepException;
import dev.skep.session.load.LoadData;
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
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;

/** Hands each statement that works on a table's files to the code that runs it. */
final class StorageDispatcher {
  /** How often a statement starts anew because its table was altered before it had its locks. */
  private static final int MAX_ATTEMPTS = 5;

  private StorageDispatcher() {}

  static void run(StorageStatement statement, StatementContext context) {
    for (int attempt = 1; ; attempt++) {
      try {
        dispatch(statement, context);
        return;
      } catch (SkepException failure) {
        if (!failure.code().equals(Transaction.TABLE_CHANGED) || attempt == MAX_ATTEMPTS) {
          throw failure;
        }
      }
    }
  }

  private static void dispatch(StorageStatement statement, StatementContext context) {
    try {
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
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }
}
