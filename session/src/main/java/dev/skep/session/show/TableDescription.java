package dev.skep.session.show;

import com.google.common.base.Strings;
import dev.skep.catalog.Partition;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.setting.Setting;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.stream.Stream;

/** DESCRIBE of a table, view or partition. */
public final class TableDescription {
  static final Setting<Boolean> PARTITION_COLUMNS_APART =
      Setting.ofBoolean("hive.display.partition.cols.separately", true)
          .doc("Whether DESCRIBE lists the partition columns again, under a heading.");

  private TableDescription() {}

  /** The part of the statement's dotted name that names the table. */
  public static TableName tableNamed(Inspection.DescribeTable statement, StatementContext context) {
    List<Identifier> name = statement.name();
    return tableName(name.subList(0, namesDatabase(name, context) ? 2 : 1));
  }

  static Report report(Inspection.DescribeTable statement, StatementContext context) {
    List<Identifier> name = statement.name();
    TableName written = tableNamed(statement, context);
    int tableParts = written.database() == null ? 1 : 2;
    Table table = Lookups.table(written, context);
    Partition partition =
        statement.partition() == null
            ? null
            : PartitionSpecs.of(table, context).existing(statement.partition());
    Table shown =
        Lookups.withEffectiveColumns(
            partition == null ? table : asTable(partition, table), context);
    List<Identifier> path =
        Stream.concat(name.stream().skip(tableParts), statement.column().stream()).toList();
    if (!path.isEmpty()) {
      return ColumnDescription.report(
          shown, partition, path, statement.detail() == Inspection.Detail.FORMATTED, context);
    }
    Report report = new Report("col_name", "data_type", "comment");
    addColumns(
        report,
        shown,
        statement.detail() == Inspection.Detail.FORMATTED,
        context.settings().get(PARTITION_COLUMNS_APART));
    if (statement.detail() == Inspection.Detail.FORMATTED) {
      new FormattedDetails(report, context).add(shown, partition);
    } else if (statement.detail() == Inspection.Detail.EXTENDED) {
      ExtendedDetails.add(report, shown, partition, context);
    }
    return report;
  }

  /**
   * Before Hive 2, {@code DESCRIBE a.b} meant column b if there was a table a and no such database.
   */
  private static boolean namesDatabase(List<Identifier> name, StatementContext context) {
    return name.size() > 1
        && (context.catalog().database(name.getFirst().name()).isPresent()
            || context
                .catalog()
                .table(Lookups.name(tableName(name.subList(0, 1)), context))
                .isEmpty());
  }

  /** Avro reads every partition with the table's schema, so those are its columns. */
  private static Table asTable(Partition partition, Table table) {
    boolean avro = partition.storage().format().equals(StorageFormat.AVRO);
    return table
        .withColumns(avro ? table.columns() : partition.columns())
        .withStorage(partition.storage());
  }

  private static TableName tableName(List<Identifier> parts) {
    return new TableName(
        parts.getFirst().span().to(parts.getLast().span()),
        parts.size() == 2 ? parts.getFirst() : null,
        parts.getLast());
  }

  private static void addColumns(Report report, Table table, boolean formatted, boolean apart) {
    if (formatted) {
      addHeading(report);
    }
    addEach(report, (formatted && apart) ? table.columns() : table.allColumns());
    if (apart && table.isPartitioned()) {
      report.addSection("# Partition Information");
      addHeading(report);
      addEach(report, table.partitionColumns());
    }
  }

  private static void addHeading(Report report) {
    report.addPadded("# " + Report.pad("col_name"), "data_type", "comment");
  }

  private static void addEach(Report report, List<TableColumn> columns) {
    for (TableColumn column : columns) {
      report.addPadded(
          column.name().strip(),
          column.spelledType().toString(),
          Strings.nullToEmpty(column.comment()));
    }
  }
}
