package dev.skep.metastore.client;

import com.google.common.collect.Iterables;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Puts a statement's changes in the order in which a metastore can make and undo them. */
final class ChangeOrder {
  private ChangeOrder() {}

  static List<CatalogChange> of(List<CatalogChange> changes) {
    return withRiskiestLast(withRenameFirst(changes));
  }

  /** Other tables' foreign keys can point to a table's new name only once it has it. */
  private static List<CatalogChange> withRenameFirst(List<CatalogChange> changes) {
    int first =
        Iterables.indexOf(
            changes, change -> !(change instanceof AlterTable alter) || isRename(alter));
    if (first <= 0 || !(changes.get(first) instanceof AlterTable)) {
      return changes;
    }
    List<CatalogChange> ordered = new ArrayList<>(changes);
    ordered.addFirst(ordered.remove(first));
    return ordered;
  }

  private static boolean isRename(AlterTable change) {
    return !change.name().equals(change.table().name());
  }

  /**
   * The last step is never undone after a crash. That suits a drop, which takes grants and
   * statistics along, and a change of columns, which the metastore may refuse to reverse.
   */
  private static List<CatalogChange> withRiskiestLast(List<CatalogChange> changes) {
    List<CatalogChange> rest = changes.subList(1, changes.size());
    boolean canWait =
        switch (changes.getFirst()) {
          case DropTable(TableName name) ->
              rest.stream().allMatch(it -> it instanceof AlterTable o && !o.name().equals(name));
          case AlterTable alter ->
              !isRename(alter) && rest.stream().allMatch(PutPartition.class::isInstance);
          default -> false;
        };
    return canWait ? Stream.concat(rest.stream(), Stream.of(changes.getFirst())).toList() : changes;
  }
}
