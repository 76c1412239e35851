package dev.skep.session.show;

import static java.util.stream.Collectors.joining;

import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.NamePatterns;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.storage.fs.FileStatus;
import dev.skep.syntax.tree.Inspection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW TABLE EXTENDED. */
final class TableStatus {
  private TableStatus() {}

  static Report report(Inspection.ShowTableStatus statement, StatementContext context) {
    Predicate<String> pattern = NamePatterns.show(statement.pattern());
    List<Table> tables =
        context.catalog().tables(TableReports.databaseOf(statement.database(), context)).stream()
            .filter(table -> pattern.test(table.name().name()))
            .filter(
                table ->
                    context
                        .guard()
                        .map(guard -> guard.tables().readsWhole(table.name()))
                        .orElse(true))
            .toList();
    if (statement.partition() != null && tables.size() != 1) {
      throw CatalogErrors.TABLE_NOT_FOUND.at(statement.span(), statement.pattern());
    }
    Report report = new Report("tab_name");
    for (Table table : tables) {
      Partition partition =
          statement.partition() == null
              ? null
              : PartitionSpecs.of(table, context).existing(statement.partition());
      add(report, Lookups.withEffectiveColumns(table, context), partition, context);
      report.add("");
    }
    return report;
  }

  private static void add(
      Report report, Table table, @Nullable Partition partition, StatementContext context) {
    Storage storage = partition == null ? table.storage() : partition.storage();
    report.add("tableName:" + table.name().name());
    report.add("owner:" + table.owner().name());
    report.add("location:" + (table.isView() ? "null" : storage.location()));
    report.add("inputformat:" + storage.format().inputFormat());
    report.add("outputformat:" + storage.format().outputFormat());
    report.add("columns:" + thriftStruct("columns", table.columns()));
    report.add("partitioned:" + table.isPartitioned());
    report.add(
        "partitionColumns:"
            + (table.isPartitioned()
                ? thriftStruct("partition_columns", table.partitionColumns())
                : ""));
    if (table.isView()) {
      return;
    }
    Stream<Storage> folders =
        (partition == null && table.isPartitioned())
            ? context.catalog().partitions(table.name()).stream().map(Partition::storage)
            : Stream.of(storage);
    List<FileStatus> files =
        folders.flatMap(folder -> Statistics.files(folder, context).stream()).toList();
    long changed =
        files.stream()
            .map(FileStatus::modifiedAt)
            .max(Comparator.naturalOrder())
            .orElse(table.createdAt())
            .toEpochMilli();
    report.add("totalNumberFiles:" + files.size());
    report.add("totalFileSize:" + files.stream().mapToLong(FileStatus::size).sum());
    report.add("maxFileSize:" + files.stream().mapToLong(FileStatus::size).max().orElse(0));
    report.add("minFileSize:" + files.stream().mapToLong(FileStatus::size).min().orElse(0));
    report.add("lastAccessTime:" + changed);
    report.add("lastUpdateTime:" + changed);
  }

  private static String thriftStruct(String name, List<TableColumn> columns) {
    return columns.stream()
        .map(column -> thriftType(column.type()) + " " + column.name())
        .collect(joining(", ", "struct " + name + " { ", "}"));
  }

  private static String thriftType(Type type) {
    return switch (type) {
      case PrimitiveType.BOOLEAN -> "bool";
      case PrimitiveType.TINYINT -> "byte";
      case PrimitiveType.SMALLINT -> "i16";
      case PrimitiveType.INT -> "i32";
      case PrimitiveType.BIGINT -> "i64";
      case StructType struct ->
          struct.fields().stream()
              .map(field -> field.name() + ":" + thriftType(field.type()))
              .collect(joining(",", "struct<", ">"));
      case ArrayType _ -> "list" + members(type);
      case MapType _ -> "map" + members(type);
      case UnionType _ -> "uniontype" + members(type);
      default -> type.toString();
    };
  }

  private static String members(Type type) {
    return type.children().stream().map(TableStatus::thriftType).collect(joining(",", "<", ">"));
  }
}
