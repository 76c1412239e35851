package dev.skep.session.access;

import dev.skep.catalog.CatalogChange;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import java.util.List;
import java.util.function.Supplier;

/** Changes users, roles and grants, for one session at a time. */
public final class RuleChanges {
  private RuleChanges() {}

  /** Works the changes out once the locks are held, and makes all of them or none. */
  public static void commit(
      Warehouse warehouse, Access access, Supplier<List<CatalogChange>> changes) {
    try (Transaction transaction = warehouse.begin(access.defineRules())) {
      changes.get().forEach(transaction::change);
      transaction.commit();
    }
  }
}
