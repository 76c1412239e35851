package dev.skep.session.ddl.alter;

import com.google.common.collect.Lists;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Index;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.cast.Coercion;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.schema.ConstraintRules;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.DdlSettings;
import dev.skep.session.schema.TableRules;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.Layout;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.ColumnDefinition;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds, replaces and changes the columns of a table, or of one of its partitions. */
final class ColumnChanges {
  static final Setting<Boolean> REFUSE_INCOMPATIBLE =
      Setting.ofBoolean("hive.metastore.disallow.incompatible.col.type.changes", true)
          .alsoCalled("metastore.disallow.incompatible.col.type.changes")
          .doc(
              "Refuses an ALTER TABLE that gives a column's position a type which may not hold its old values.");

  private static final ErrorCode INCOMPATIBLE_COLUMN_TYPE =
      ErrorCode.execution(
          "INCOMPATIBLE_COLUMN_TYPE",
          "Unable to alter table. The following columns have types incompatible with the existing columns in their respective positions: %s. To change them anyway, SET %s=false");
  private static final ErrorCode OLD_FILES_MISREAD =
      ErrorCode.semantic(
          "OLD_FILES_MISREAD",
          10311,
          "%s is not supported for table %s, whose existing files would be misread. To do it anyway, SET %s=false");

  private final Table table;
  private final StatementContext context;

  ColumnChanges(Table table, StatementContext context) {
    this.table = table;
    this.context = context;
  }

  Table add(Table before, Alteration.AddColumns change) {
    checkSchemaIsOwn();
    List<TableColumn> added = TableRules.columns(change.columns());
    if (!change.replace()) {
      return before.withColumns(Stream.concat(before.columns().stream(), added.stream()).toList());
    }
    boolean readsOldColumns =
        uses(before, StorageFormat.ORC)
            || (uses(before, StorageFormat.PARQUET) && table.isPartitioned() && !change.cascade());
    if (readsOldColumns && added.size() < before.columns().size()) {
      refuseMisreading("Dropping columns", table, context);
    }
    List<String> names = Lists.transform(added, TableColumn::name);
    for (String key : before.storage().bucketing().columns()) {
      if (!names.contains(key)) {
        throw DdlErrors.INVALID_DEFINITION.of(
            "The new columns lack " + key + ", which the table is bucketed by");
      }
    }
    return ConstraintRules.withoutOrphans(
        before.withColumns(added).withStorage(withoutOrphans(before.storage(), names)));
  }

  Table change(Table before, Alteration.ChangeColumn change) {
    checkSchemaIsOwn();
    List<TableColumn> columns = new ArrayList<>(before.columns());
    int position = Lookups.column(change.name(), columns);
    TableColumn old = columns.remove(position);
    TableColumn changed = keepingComment(TableRules.column(change.definition()), old);
    if (before.storage().skew().columns().contains(old.name())
        && !(changed.name().equals(old.name()) && changed.type().equals(old.type()))) {
      throw DdlErrors.INVALID_DEFINITION.at(
          change.name().span(),
          old.name()
              + " is a skewed column, so it keeps its name and type. ALTER TABLE ... NOT SKEWED first");
    }
    if (change.first() || change.after() != null) {
      if (uses(before, StorageFormat.ORC)) {
        refuseMisreading("Reordering columns", table, context);
      }
      position = change.after() == null ? 0 : Lookups.column(change.after(), columns) + 1;
    }
    columns.add(position, changed);
    Table after = renameMentions(before.withColumns(columns), old.name(), changed.name());
    return ConstraintRules.add(after, change.constraints(), context);
  }

  /** UPDATE COLUMNS, of a table that already has the columns that its SerDe gives. */
  Table update(Table effective) {
    if (Stream.of(
            StorageFormat.TEXTFILE, StorageFormat.RCFILE, StorageFormat.ORC, StorageFormat.PARQUET)
        .anyMatch(format -> uses(table, format))) {
      throw DdlErrors.INVALID_DEFINITION.of(
          "The SerDe of " + table.name() + " has no schema of its own to update the columns from");
    }
    return effective;
  }

  Table changePartitionColumn(ColumnDefinition definition) {
    List<TableColumn> keys = new ArrayList<>(table.partitionColumns());
    int position = Lookups.column(definition.name(), keys);
    keys.set(position, keepingComment(TableRules.column(definition), keys.get(position)));
    Table after = TableRules.validated(table.withPartitionColumns(keys));
    PartitionSpecs.of(after, context).checkValuesFit(position);
    return after;
  }

  /** Files hold columns by position, so each position must keep a type that holds its values. */
  void checkTypesStayReadable(Table after) {
    List<String> incompatible = new ArrayList<>();
    for (int index = 0; index < Math.min(table.columns().size(), after.columns().size()); index++) {
      if (!holds(after.columns().get(index).type(), table.columns().get(index).type())) {
        incompatible.add(after.columns().get(index).name());
      }
    }
    if (!incompatible.isEmpty() && context.settings().get(REFUSE_INCOMPATIBLE)) {
      throw INCOMPATIBLE_COLUMN_TYPE.of(String.join(", ", incompatible), REFUSE_INCOMPATIBLE.key());
    }
  }

  /** Hive's metastore compares kinds only: lengths, scales and members may change freely. */
  private static boolean holds(Type wider, Type old) {
    if (wider.kind() == old.kind() || old.kind() == Kind.VOID) {
      return true;
    }
    if (wider.isText()) {
      return old.isText()
          || old.isNumeric()
          || old.kind() == Kind.DATE
          || old.kind() == Kind.TIMESTAMP;
    }
    if (old.isText()) {
      return wider.kind() == Kind.DOUBLE;
    }
    return old.isNumeric() && wider.isNumeric() && Coercion.isImplicit(old, wider);
  }

  static void refuseMisreading(String change, Table table, StatementContext context) {
    if (context.settings().get(DdlSettings.SCHEMA_EVOLUTION)) {
      throw OLD_FILES_MISREAD.of(change, table.name(), DdlSettings.SCHEMA_EVOLUTION.key());
    }
  }

  private void checkSchemaIsOwn() {
    Layout layout = Layout.of(table);
    if (uses(table, StorageFormat.AVRO)
        && (layout.property("avro.schema.literal").isPresent()
            || layout.property("avro.schema.url").isPresent())) {
      throw DdlErrors.INVALID_DEFINITION.of(
          "The columns of "
              + table.name()
              + " come from avro.schema.literal or avro.schema.url. Change or unset that property instead");
    }
  }

  private static boolean uses(Table table, StorageFormat format) {
    return table.storage().format().serde().equals(format.serde());
  }

  private static TableColumn keepingComment(TableColumn changed, TableColumn old) {
    return changed.comment() == null ? changed.withComment(old.comment()) : changed;
  }

  /** Forgets the order and the skew of columns that are gone. */
  private static Storage withoutOrphans(Storage storage, List<String> names) {
    Bucketing buckets = storage.bucketing();
    List<Bucketing.SortColumn> sortedBy =
        buckets.sortedBy().stream().takeWhile(key -> names.contains(key.name())).toList();
    return storage
        .withBucketing(new Bucketing(buckets.columns(), buckets.count(), sortedBy))
        .withSkew(names.containsAll(storage.skew().columns()) ? storage.skew() : Skew.NONE);
  }

  private static Table renameMentions(Table table, String from, String to) {
    UnaryOperator<String> rename = name -> name.equals(from) ? to : name;
    Bucketing buckets = table.storage().bucketing();
    Storage storage =
        table
            .storage()
            .withBucketing(
                new Bucketing(
                    buckets.columns().stream().map(rename).toList(),
                    buckets.count(),
                    buckets.sortedBy().stream()
                        .map(
                            key ->
                                new Bucketing.SortColumn(rename.apply(key.name()), key.ascending()))
                        .toList()));
    List<Index> indexes =
        table.indexes().stream()
            .map(
                old ->
                    new Index(
                        old.name(),
                        old.columns().stream().map(rename).toList(),
                        old.handler(),
                        old.location(),
                        old.comment(),
                        old.properties()))
            .toList();
    return ConstraintRules.renameColumn(table.withStorage(storage).withIndexes(indexes), from, to);
  }
}
