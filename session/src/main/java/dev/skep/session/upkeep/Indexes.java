package dev.skep.session.upkeep;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Index;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.type.Type;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.Targets;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.Location;
import dev.skep.storage.index.FileIndex;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The index statements of Hive 1 and 2. Compact and bitmap indexes are built in the same way. */
public final class Indexes {
  private static final ErrorCode INDEX_NOT_FOUND =
      ErrorCode.semantic("INDEX_NOT_FOUND", 10003, "Invalid index %s: %s has none of that name");
  private static final ErrorCode INDEX_EXISTS =
      ErrorCode.semantic("INDEX_EXISTS", "Index %s already exists on table %s");
  private static final ErrorCode INVALID_INDEX_COLUMN =
      ErrorCode.semantic("INVALID_INDEX_COLUMN", "Cannot index %s: %s");

  private static final List<String> COLUMNS =
      List.of("idx_name", "tab_name", "col_names", "idx_tab_name", "idx_type", "comment");
  private static final int CELL_WIDTH = 20;

  private Indexes() {}

  public static void create(StorageStatement.CreateIndex statement, StatementContext context)
      throws IOException {
    try (Transaction transaction = Transactions.defining(statement.table(), context)) {
      Table table = Targets.table(statement.table(), "CREATE INDEX", context);
      String name = statement.name().name();
      if (table.temporary()) {
        throw ErrorCode.NOT_SUPPORTED.at(statement.table().span(), "an index on a temporary table");
      }
      if (find(table, statement.name()).isPresent()) {
        throw INDEX_EXISTS.at(statement.name().span(), name, table.name());
      }
      statement.columns().forEach(column -> checkColumn(table, column));
      // Hive's name for the table that holds an index.
      TableName holder =
          new TableName(
              table.name().database(),
              table.name().database() + "__" + table.name().name() + "_" + name + "__");
      Location folder = context.warehouse().defaultLocation(table.withName(holder));
      context.guard().ifPresent(guard -> guard.paths().checkFree(folder, holder.database()));
      Index index =
          new Index(
              name,
              statement.columns().stream().map(Identifier::name).toList(),
              kindOf(statement.handler()),
              folder.toString(),
              statement.comment(),
              statement.properties());
      replace(transaction, table, name, List.of(index));
      if (!statement.deferredRebuild()) {
        build(transaction, table, index, null, context);
      }
      transaction.commit();
    }
  }

  public static void rebuild(StorageStatement.RebuildIndex statement, StatementContext context)
      throws IOException {
    Table table = Targets.table(statement.table(), "ALTER INDEX", context);
    Index index = require(table, statement.name());
    try (Transaction transaction =
        context
            .warehouse()
            .begin(new Access().read(table).export(Location.parse(index.location())))) {
      build(transaction, table, index, statement.partition(), context);
      transaction.commit();
    }
  }

  public static void setProperties(
      StorageStatement.SetIndexProperties statement, StatementContext context) {
    try (Transaction transaction = Transactions.defining(statement.table(), context)) {
      Table table = Targets.table(statement.table(), "ALTER INDEX", context);
      Index old = require(table, statement.name());
      Map<String, String> properties = new LinkedHashMap<>(old.properties());
      properties.putAll(statement.properties());
      replace(
          transaction,
          table,
          old.name(),
          List.of(
              new Index(
                  old.name(),
                  old.columns(),
                  old.handler(),
                  old.location(),
                  old.comment(),
                  properties)));
      transaction.commit();
    }
  }

  public static void drop(StorageStatement.DropIndex statement, StatementContext context) {
    try (Transaction transaction = Transactions.defining(statement.table(), context)) {
      if (statement.ifExists()
          && context
              .catalog()
              .table(Lookups.name(statement.table(), context))
              .flatMap(table -> find(table, statement.name()))
              .isEmpty()) {
        return;
      }
      Table table = Targets.table(statement.table(), "DROP INDEX", context);
      Index index = require(table, statement.name());
      replace(transaction, table, index.name(), List.of());
      transaction.files().remove(Location.parse(index.location()), Disposal.PURGE);
      transaction.commit();
    }
  }

  public static void show(StorageStatement.ShowIndexes statement, StatementContext context) {
    Table table = Targets.table(statement.table(), "SHOW INDEXES", context);
    List<List<String>> rows = new ArrayList<>();
    if (statement.formatted()) {
      rows.add(COLUMNS);
    }
    for (Index index : table.indexes()) {
      rows.add(
          List.of(
              index.name(),
              table.name().name(),
              String.join(", ", index.columns()),
              Location.parse(index.location()).name(),
              index.handler(),
              requireNonNullElse(index.comment(), "")));
    }
    context.returnText(
        COLUMNS,
        rows.stream()
            .map(row -> row.stream().map(cell -> Strings.padEnd(cell, CELL_WIDTH, ' ')).toList())
            .toList());
  }

  private static void build(
      Transaction transaction,
      Table table,
      Index index,
      @Nullable PartitionSpec spec,
      StatementContext context)
      throws IOException {
    Location folder = Location.parse(index.location());
    Location staged = transaction.files().stage(folder.parent());
    List<String> documents =
        FileIndex.build(
            table,
            Targets.partitions(table, spec, context),
            index,
            staged,
            context.storageContext());
    for (String path : spec == null ? List.of("") : documents) {
      transaction.files().remove(folder.child(path), Disposal.PURGE);
    }
    transaction.files().addFiles(staged, folder);
  }

  private static void replace(
      Transaction transaction, Table table, String name, List<Index> replacement) {
    Stream<Index> others = table.indexes().stream().filter(index -> !index.name().equals(name));
    transaction.change(
        new CatalogChange.AlterTable(
            table.withIndexes(Stream.concat(others, replacement.stream()).toList())));
  }

  private static void checkColumn(Table table, Identifier name) {
    List<String> names = table.columns().stream().map(TableColumn::name).toList();
    if (!names.contains(name.name())) {
      throw INVALID_INDEX_COLUMN
          .at(name.span(), name, "it is no stored column of " + table.name())
          .suggest(NearMiss.closest(name.name(), names));
    }
    Type type = table.columns().get(names.indexOf(name.name())).type();
    if (!FileIndex.supports(type)) {
      throw INVALID_INDEX_COLUMN.at(name.span(), name, "its type is " + type);
    }
  }

  private static String kindOf(Text handler) {
    String name = handler.value().toLowerCase(Locale.ROOT);
    return Stream.of("compact", "bitmap")
        .filter(kind -> name.equals(kind) || name.endsWith("." + kind + "indexhandler"))
        .findFirst()
        .orElseThrow(
            () ->
                ErrorCode.NOT_SUPPORTED.at(handler.span(), "the index handler " + handler.value()));
  }

  private static Optional<Index> find(Table table, Identifier name) {
    return table.indexes().stream().filter(index -> index.name().equals(name.name())).findFirst();
  }

  private static Index require(Table table, Identifier name) {
    return find(table, name).orElseThrow(() -> INDEX_NOT_FOUND.at(name.span(), name, table.name()));
  }
}
