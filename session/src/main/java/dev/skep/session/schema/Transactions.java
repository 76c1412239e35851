package dev.skep.session.schema;

import dev.skep.catalog.CatalogChange;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.syntax.tree.TableName;

/** The two ways in which most definitions change the catalog. */
public final class Transactions {
  private Transactions() {}

  /** Locks the name of a table that is to be created, altered or dropped. Look it up afterwards. */
  public static Transaction defining(TableName table, StatementContext context) {
    return context.warehouse().begin(new Access().define(Lookups.name(table, context)));
  }

  /** Makes one change that needs no lock. */
  public static void commit(CatalogChange change, StatementContext context) {
    try (Transaction transaction = context.warehouse().begin(new Access())) {
      transaction.change(change);
      transaction.commit();
    }
  }
}
