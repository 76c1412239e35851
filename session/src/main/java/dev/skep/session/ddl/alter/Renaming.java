package dev.skep.session.ddl.alter;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.ForeignKeys;
import dev.skep.session.schema.Names;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.Alteration;
import java.io.IOException;
import java.util.List;

/** Gives a table or view a new name. Foreign keys follow it, and a managed table's folder too. */
record Renaming(
    Table table, ForeignKeys foreignKeys, Transaction transaction, StatementContext context) {
  void rename(Alteration.Rename rename) throws IOException {
    TableName name = Lookups.name(rename.to(), context);
    if (name.equals(table.name())) {
      return;
    }
    Names.check(rename.to().table(), "table", context.settings());
    Lookups.database(name.database(), rename.to().span(), context);
    if (context
        .catalog()
        .table(name)
        .filter(other -> other.temporary() == table.temporary())
        .isPresent()) {
      throw CatalogErrors.TABLE_EXISTS.at(rename.to().span(), name);
    }
    foreignKeys.redirectChildren(ForeignKeys.toTable(name), transaction);
    Table renamed =
        foreignKeys
            .redirect(table, ForeignKeys.toTable(name))
            .withName(name)
            .withProperties(PropertyMaps.modified(table.properties(), context));
    if (isInUsualFolder()) {
      moveTo(renamed, rename);
    } else {
      transaction.change(new CatalogChange.AlterTable(table.name(), renamed));
    }
  }

  /** Only a managed table in its usual place takes its folder along to a new name. */
  private boolean isInUsualFolder() {
    return table.kind() == Table.Kind.MANAGED
        && !table.temporary()
        && context.warehouse().defaultLocation(table).toString().equals(table.storage().location());
  }

  private void moveTo(Table renamed, Alteration.Rename rename) throws IOException {
    Location from = Location.parse(table.storage().location());
    Location to = context.warehouse().locationForNew(renamed);
    if (context.warehouse().files().exists(to)) {
      throw DdlErrors.INVALID_DEFINITION.at(
          rename.to().span(),
          "The new name's folder, " + to + ", already exists. Move or remove it first");
    }
    if (!transaction.table(table).moveFolder(List.of(), to)) {
      transaction.change(new CatalogChange.AlterTable(table.name(), renamed));
      return;
    }
    transaction.change(
        new CatalogChange.AlterTable(table.name(), renamed.withLocation(to.toString())));
    for (Partition partition : context.catalog().partitions(table.name())) {
      PartitionChanges.checkNotArchived(table, partition);
      Location folder = Location.parse(partition.storage().location());
      if (from.contains(folder)) {
        transaction.change(
            new CatalogChange.PutPartition(
                renamed.name(),
                partition.withLocation(to.child(from.relativize(folder)).toString())));
      }
    }
  }
}
