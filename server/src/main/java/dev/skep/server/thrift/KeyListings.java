package dev.skep.server.thrift;

import static java.sql.DatabaseMetaData.importedKeyNoAction;
import static java.sql.DatabaseMetaData.importedKeyNotDeferrable;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceReq;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysReq;
import org.jspecify.annotations.Nullable;

/** The metadata calls on primary and foreign keys. They take names, and no patterns. */
final class KeyListings {
  private KeyListings() {}

  static Listing primaryKeys(Catalog seen, TGetPrimaryKeysReq request) {
    Listing listing =
        Listing.of("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ:int PK_NAME");
    for (Table table : named(seen, request.getSchemaName(), request.getTableName())) {
      TableName name = table.name();
      for (Constraint key : keys(table, Constraint.Kind.PRIMARY_KEY).toList()) {
        for (int index = 0; index < key.columns().size(); index++) {
          listing.add(
              null, name.database(), name.name(), key.columns().get(index), index + 1, key.name());
        }
      }
    }
    return listing;
  }

  static Listing crossReference(Catalog seen, TGetCrossReferenceReq request) {
    // Hive spells it KEQ_SEQ, where tools that follow JDBC do not find it.
    Listing listing =
        Listing.of(
            "PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM"
                + " FKTABLE_NAME FKCOLUMN_NAME KEY_SEQ:int UPDATE_RULE:int DELETE_RULE:int FK_NAME"
                + " PK_NAME DEFERRABILITY:int");
    for (Table child : named(seen, request.getForeignSchemaName(), request.getForeignTableName())) {
      for (Constraint key : keys(child, Constraint.Kind.FOREIGN_KEY).toList()) {
        Constraint.Reference target = key.references();
        if (target != null
            && is(request.getParentSchemaName(), target.table().database())
            && is(request.getParentTableName(), target.table().name())) {
          seen.table(target.table())
              .ifPresent(parent -> addReference(listing, parent, target, child.name(), key));
        }
      }
    }
    return listing;
  }

  private static void addReference(
      Listing listing, Table parent, Constraint.Reference target, TableName child, Constraint key) {
    Optional<Constraint> primary = keys(parent, Constraint.Kind.PRIMARY_KEY).findFirst();
    for (int index = 0; index < key.columns().size(); index++) {
      listing.add(
          null,
          parent.name().database(),
          parent.name().name(),
          target.columns().get(index),
          null,
          child.database(),
          child.name(),
          key.columns().get(index),
          index + 1,
          importedKeyNoAction,
          importedKeyNoAction,
          key.name(),
          primary.map(Constraint::name).orElse(null),
          importedKeyNotDeferrable);
    }
  }

  private static List<Table> named(Catalog seen, @Nullable String database, @Nullable String name) {
    return Listings.tables(seen, database, name)
        .filter(table -> is(database, table.name().database()) && is(name, table.name().name()))
        .toList();
  }

  private static boolean is(@Nullable String wanted, String name) {
    return wanted == null || wanted.isEmpty() || wanted.equalsIgnoreCase(name);
  }

  private static Stream<Constraint> keys(Table table, Constraint.Kind kind) {
    return table.constraints().stream().filter(constraint -> constraint.kind() == kind);
  }
}
