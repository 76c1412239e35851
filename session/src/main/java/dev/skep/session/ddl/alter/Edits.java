package dev.skep.session.ddl.alter;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.planner.analyzer.PartitionClause;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.schema.TableRules;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.Layout;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Applies an edit to what an ALTER names, be it the table or partitions, and checks the outcome.
 */
record Edits(
    Definition.AlterTable statement,
    Table table,
    Transaction transaction,
    StatementContext context) {
  void onTable(UnaryOperator<Table> edit) {
    checkNoPartition();
    Table after = validated(table, edit);
    if (!after.isView() && !Layout.of(after).equals(Layout.of(table))) {
      // The SerDe checks its properties and the columns' types when it is asked for its columns.
      Lookups.withEffectiveColumns(after, context);
    }
    transaction.change(
        new CatalogChange.AlterTable(
            after.withProperties(PropertyMaps.modified(after.properties(), context))));
  }

  /** Edits the table, or the one partition that the statement names. */
  void onOne(UnaryOperator<Table> edit) {
    if (statement.partition() == null) {
      onTable(edit);
    } else {
      onPartition(PartitionSpecs.of(table, context).existing(statement.partition()), edit);
    }
  }

  /** Edits the table, or all the partitions that a PARTITION clause with open columns matches. */
  void onMatching(UnaryOperator<Table> edit) {
    PartitionSpec spec = statement.partition();
    PartitionSpecs specs = PartitionSpecs.of(table, context);
    if (spec == null || specs.isComplete(spec)) {
      onOne(edit);
      return;
    }
    if (!context.settings().get(PartitionClause.DYNAMIC)) {
      throw DdlErrors.INVALID_DEFINITION.at(
          spec.span(),
          "Dynamic partition is disabled. Give each partition column a value, or SET "
              + PartitionClause.DYNAMIC.key()
              + "=true");
    }
    Targets.partitions(table, spec, context).forEach(partition -> onPartition(partition, edit));
  }

  void onColumns(UnaryOperator<Table> edit, boolean cascade) {
    UnaryOperator<Table> onEffective =
        before -> {
          // A partition takes its SerDe's schema from the table's properties.
          List<TableColumn> effective =
              Lookups.withEffectiveColumns(before.withProperties(table.properties()), context)
                  .columns();
          return edit.apply(
              before
                  .withColumns(effective)
                  .withProperties(Statistics.withoutColumns(before.properties())));
        };
    String now = Long.toString(context.startTime().toEpochMilli());
    if (cascade) {
      checkNoPartition();
    }
    if (statement.partition() != null) {
      onMatching(onEffective);
      transaction.change(
          new CatalogChange.AlterTable(table.withProperty(Layout.COLUMNS_CHANGED, now)));
      return;
    }
    Table after = onEffective.apply(table).withProperty(Layout.COLUMNS_CHANGED, now);
    onTable(_ -> after);
    new ColumnChanges(table, context).checkTypesStayReadable(after);
    if (cascade) {
      for (Partition partition : context.catalog().partitions(table.name())) {
        transaction.change(
            new CatalogChange.PutPartition(table.name(), partition.withColumns(after.columns())));
      }
    }
  }

  /** Shows the partition to the edit as if it were a table, so that each edit is written once. */
  void onPartition(Partition partition, UnaryOperator<Table> edit) {
    Table before =
        table
            .withColumns(partition.columns())
            .withStorage(partition.storage())
            .withProperties(partition.properties());
    Table after = validated(before, edit);
    if (statement.change() instanceof Alteration.ChangeColumn change
        && !change.constraints().isEmpty()) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.span(), "A constraint belongs to the whole table, not to a partition");
    }
    transaction.change(
        new CatalogChange.PutPartition(
            table.name(),
            partition
                .withColumns(after.columns())
                .withStorage(after.storage())
                .withProperties(PropertyMaps.modified(after.properties(), context))));
  }

  private Table validated(Table before, UnaryOperator<Table> edit) {
    Table after = TableRules.validated(edit.apply(before));
    context.guard().ifPresent(guard -> guard.definitions().checkChange(before, after));
    return after;
  }

  void checkNoPartition() {
    if (statement.partition() != null) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.partition().span(),
          "This change applies to the whole table, so it takes no PARTITION clause here");
    }
  }
}
