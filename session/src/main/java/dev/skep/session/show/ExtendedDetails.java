package dev.skep.session.show;

import com.google.common.base.Strings;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.View;
import dev.skep.core.secret.Secrets;
import dev.skep.session.state.StatementContext;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The rows that DESCRIBE EXTENDED adds: the metastore's objects, as Thrift prints them. */
final class ExtendedDetails {
  private ExtendedDetails() {}

  /** The table has the partition's columns and storage, if there is a partition. */
  static void add(
      Report report, Table table, @Nullable Partition partition, StatementContext context) {
    Map<String, String> properties = ShownProperties.withStatistics(table, partition, context);
    report.add("");
    if (partition == null) {
      report.add(
          "Detailed Table Information", ShownProperties.escape(table(table, properties)), "");
    } else {
      report.add(
          "Detailed Partition Information",
          ShownProperties.escape(partition(table, partition, properties)),
          "");
    }
    ConstraintDetails.addExtended(report, table);
  }

  static String sortColumns(Bucketing buckets) {
    return buckets.sortedBy().stream()
        .map(key -> "Order(col:%s, order:%d)".formatted(key.name(), key.ascending() ? 1 : 0))
        .toList()
        .toString();
  }

  private static String table(Table table, Map<String, String> properties) {
    View view = table.view();
    return new StringJoiner(", ", "Table(", ")")
        .add("tableName:" + table.name().name())
        .add("dbName:" + table.name().database())
        .add("owner:" + table.owner().name())
        .add("createTime:" + table.createdAt().getEpochSecond())
        .add("lastAccessTime:0, retention:0")
        .add("sd:" + storage(table))
        .add("partitionKeys:" + columns(table.partitionColumns()))
        .add("parameters:" + properties)
        .add("viewOriginalText:" + (view == null ? null : view.originalText()))
        .add("viewExpandedText:" + (view == null ? null : view.expandedText()))
        .add("tableType:" + TableReports.typeOf(table))
        .add("rewriteEnabled:false, catName:hive")
        .add("ownerType:" + table.owner().kind())
        .toString();
  }

  private static String partition(
      Table table, Partition partition, Map<String, String> properties) {
    return new StringJoiner(", ", "Partition(", ")")
        .add("values:" + partition.values())
        .add("dbName:" + table.name().database())
        .add("tableName:" + table.name().name())
        .add("createTime:" + partition.createdAt().getEpochSecond())
        .add("lastAccessTime:0")
        .add("sd:" + storage(table))
        .add("parameters:" + properties)
        .add("catName:hive")
        .toString();
  }

  private static String storage(Table table) {
    Storage storage = table.storage();
    Skew skew = storage.skew();
    return new StringJoiner(", ", "StorageDescriptor(", ")")
        .add("cols:" + columns(table.columns()))
        .add("location:" + Strings.emptyToNull(storage.location()))
        .add("inputFormat:" + storage.format().inputFormat())
        .add("outputFormat:" + storage.format().outputFormat())
        .add("compressed:false")
        .add("numBuckets:" + storage.bucketing().count())
        .add(
            "serdeInfo:SerDeInfo(name:null, serializationLib:%s, parameters:%s)"
                .formatted(
                    table.isView() ? null : storage.format().serde(),
                    Secrets.BY_FORM.shown(storage.serdeProperties())))
        .add("bucketCols:" + storage.bucketing().columns())
        .add("sortCols:" + sortColumns(storage.bucketing()))
        .add("parameters:{}")
        .add(
            "skewedInfo:SkewedInfo(skewedColNames:%s, skewedColValues:%s, skewedColValueLocationMaps:%s)"
                .formatted(skew.columns(), skew.values(), skew.locations()))
        .add("storedAsSubDirectories:" + skew.storedAsDirectories())
        .toString();
  }

  private static List<String> columns(List<TableColumn> columns) {
    return columns.stream()
        .map(
            column ->
                "FieldSchema(name:%s, type:%s, comment:%s)"
                    .formatted(column.name(), column.spelledType(), column.comment()))
        .toList();
  }
}
