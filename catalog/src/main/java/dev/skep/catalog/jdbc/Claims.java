package dev.skep.catalog.jdbc;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.OfTable;
import dev.skep.catalog.CatalogChange.PutCommitPointer;
import dev.skep.catalog.CatalogChange.RemoveCommitPointer;
import dev.skep.catalog.TableName;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a transaction claims before it starts, so that what it checks stays true until it commits.
 * Changes to different tables run side by side. Any other change is rare, and runs alone.
 */
final class Claims {
  private static final String WHOLE_CATALOG = "";

  private Claims() {}

  /** Whether each subject may be shared, in the one order that rules out a deadlock. */
  static SortedMap<String, Boolean> of(List<CatalogChange> changes) {
    SortedMap<String, Boolean> claims = new TreeMap<>();
    for (CatalogChange change : changes) {
      switch (change) {
        case AlterTable alter -> {
          claim(claims, alter.name());
          claim(claims, alter.table().name());
        }
        case OfTable ofTable -> claim(claims, ofTable.name());
        case PutCommitPointer _, RemoveCommitPointer _ -> {}
        default -> claims.put(WHOLE_CATALOG, false);
      }
    }
    if (!claims.getOrDefault(WHOLE_CATALOG, true)) {
      claims.keySet().retainAll(List.of(WHOLE_CATALOG));
    }
    return claims;
  }

  private static void claim(SortedMap<String, Boolean> claims, TableName table) {
    claims.putIfAbsent(WHOLE_CATALOG, true);
    claims.put(table.toString(), false);
  }
}
