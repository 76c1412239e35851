package dev.skep.metastore.client;

import static dev.skep.metastore.mapping.Structs.CATALOG;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.TableName;
import dev.skep.core.error.SkepException;
import dev.skep.metastore.mapping.ConstraintStructs;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.metastore.api.AddCheckConstraintRequest;
import org.apache.hadoop.hive.metastore.api.AddDefaultConstraintRequest;
import org.apache.hadoop.hive.metastore.api.AddForeignKeyRequest;
import org.apache.hadoop.hive.metastore.api.AddNotNullConstraintRequest;
import org.apache.hadoop.hive.metastore.api.AddPrimaryKeyRequest;
import org.apache.hadoop.hive.metastore.api.AddUniqueConstraintRequest;
import org.apache.hadoop.hive.metastore.api.AllTableConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.CheckConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.DefaultConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.DropConstraintRequest;
import org.apache.hadoop.hive.metastore.api.ForeignKeysRequest;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NotNullConstraintsRequest;
import org.apache.hadoop.hive.metastore.api.PrimaryKeysRequest;
import org.apache.hadoop.hive.metastore.api.SQLAllTableConstraints;
import org.apache.hadoop.hive.metastore.api.SQLForeignKey;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.Client;
import org.apache.hadoop.hive.metastore.api.UniqueConstraintsRequest;
import org.apache.thrift.TException;

/** The constraints in the metastore. Hive 2 has keys only, and Hive 3 a call for each kind. */
record StoredConstraints(Connection connection) {
  List<Constraint> of(TableName table) {
    AllTableConstraintsRequest request =
        new AllTableConstraintsRequest(table.database(), table.name(), CATALOG);
    return ConstraintStructs.records(
        connection
            .findIfKnown(
                "read a table's constraints",
                client ->
                    requireNonNull(
                        client.get_all_table_constraints(request).getAllTableConstraints()))
            .orElseGet(() -> kindByKind(table.database(), table.name())));
  }

  /** The foreign keys of other tables that point to the given one. */
  Map<TableName, List<Constraint>> pointingTo(TableName parent) {
    Map<TableName, SQLAllTableConstraints> children = new HashMap<>();
    for (SQLForeignKey key : foreignKeysTo(parent)) {
      children
          .computeIfAbsent(
              new TableName(
                  requireNonNull(key.getFktable_db()), requireNonNull(key.getFktable_name())),
              _ -> new SQLAllTableConstraints())
          .addToForeignKeys(key);
    }
    children.remove(parent);
    return Map.copyOf(Maps.transformValues(children, ConstraintStructs::records));
  }

  /** Gives the table exactly these constraints, whichever it has. */
  void set(TableName table, List<Constraint> constraints) {
    List<Constraint> wanted =
        ConstraintStructs.records(ConstraintStructs.structs(table, constraints));
    List<Constraint> present = of(table);
    present.reversed().stream()
        .filter(constraint -> !wanted.contains(constraint))
        .forEach(constraint -> drop(table, constraint));
    addAgain(table, wanted.stream().filter(constraint -> !present.contains(constraint)).toList());
  }

  void add(TableName table, List<Constraint> constraints) {
    // A foreign key may point to a key of its own table, which must be there first.
    Comparator<Constraint> keysFirst = Comparator.comparing(each -> each.references() != null);
    for (Constraint constraint : constraints.stream().sorted(keysFirst).toList()) {
      connection.change(
          "add the %s constraint %s"
              .formatted(constraint.kind().name().replace('_', ' '), constraint.name()),
          client -> add(table, constraint, client));
    }
  }

  /** Adds those keys again that a change of their parent has cost, and that still fit it. */
  void restoreChildren(StoredTable parent, Map<TableName, List<Constraint>> children) {
    List<List<String>> keys = Lists.transform(parent.constraints(), Constraint::columns);
    children.forEach(
        (child, former) -> {
          List<Constraint> present = of(child);
          addAgain(
              child,
              former.stream()
                  .filter(key -> !present.contains(key))
                  .filter(key -> keys.contains(requireNonNull(key.references()).columns()))
                  .toList());
        });
  }

  /** Before Hive 4, a constraint on replaced columns is no longer listed, but keeps its name. */
  private void addAgain(TableName table, List<Constraint> constraints) {
    constraints.reversed().forEach(constraint -> drop(table, constraint));
    add(table, constraints);
  }

  private void drop(TableName table, Constraint constraint) {
    DropConstraintRequest request =
        new DropConstraintRequest(table.database(), table.name(), constraint.name());
    try {
      connection.change(
          "drop the constraint " + constraint.name(), client -> client.drop_constraint(request));
    } catch (SkepException e) {
      // Each version has an exception of its own for a constraint that is not there.
      if (of(table).contains(constraint)) {
        throw e;
      }
    }
  }

  private static void add(TableName table, Constraint constraint, Client client) throws TException {
    SQLAllTableConstraints structs = ConstraintStructs.structs(table, List.of(constraint));
    switch (constraint.kind()) {
      case PRIMARY_KEY ->
          client.add_primary_key(new AddPrimaryKeyRequest(structs.getPrimaryKeys()));
      case FOREIGN_KEY ->
          client.add_foreign_key(new AddForeignKeyRequest(structs.getForeignKeys()));
      case UNIQUE ->
          client.add_unique_constraint(
              new AddUniqueConstraintRequest(structs.getUniqueConstraints()));
      case NOT_NULL ->
          client.add_not_null_constraint(
              new AddNotNullConstraintRequest(structs.getNotNullConstraints()));
      case DEFAULT ->
          client.add_default_constraint(
              new AddDefaultConstraintRequest(structs.getDefaultConstraints()));
      case CHECK ->
          client.add_check_constraint(new AddCheckConstraintRequest(structs.getCheckConstraints()));
    }
  }

  private SQLAllTableConstraints kindByKind(String database, String table) {
    SQLAllTableConstraints all = new SQLAllTableConstraints();
    all.setForeignKeys(foreignKeys(new ForeignKeysRequest(null, null, database, table)));
    connection
        .find(
            "read a primary key",
            client -> client.get_primary_keys(new PrimaryKeysRequest(database, table)))
        .ifPresent(found -> all.setPrimaryKeys(found.getPrimaryKeys()));
    connection
        .findIfKnown(
            "read UNIQUE constraints",
            client ->
                client.get_unique_constraints(
                    new UniqueConstraintsRequest(CATALOG, database, table)))
        .ifPresent(found -> all.setUniqueConstraints(found.getUniqueConstraints()));
    connection
        .findIfKnown(
            "read NOT NULL constraints",
            client ->
                client.get_not_null_constraints(
                    new NotNullConstraintsRequest(CATALOG, database, table)))
        .ifPresent(found -> all.setNotNullConstraints(found.getNotNullConstraints()));
    connection
        .findIfKnown(
            "read default values",
            client ->
                client.get_default_constraints(
                    new DefaultConstraintsRequest(CATALOG, database, table)))
        .ifPresent(found -> all.setDefaultConstraints(found.getDefaultConstraints()));
    connection
        .findIfKnown(
            "read CHECK constraints",
            client ->
                client.get_check_constraints(new CheckConstraintsRequest(CATALOG, database, table)))
        .ifPresent(found -> all.setCheckConstraints(found.getCheckConstraints()));
    return all;
  }

  private List<SQLForeignKey> foreignKeysTo(TableName parent) {
    try {
      return foreignKeys(new ForeignKeysRequest(parent.database(), parent.name(), null, null));
    } catch (SkepException e) {
      if (!(e.getCause() instanceof MetaException)) {
        throw e;
      }
      // Hive 2 fails unless it is told the child's database.
      return new DatabaseShelf(connection)
          .names().stream()
              .map(
                  database ->
                      new ForeignKeysRequest(parent.database(), parent.name(), database, null))
              .flatMap(request -> foreignKeys(request).stream())
              .toList();
    }
  }

  private List<SQLForeignKey> foreignKeys(ForeignKeysRequest request) {
    return connection
        .find(
            "read foreign keys",
            client -> requireNonNull(client.get_foreign_keys(request).getForeignKeys()))
        .orElse(List.of());
  }
}
