package dev.skep.session.transfer;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Bucketing.SortColumn;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.json.Document;
import dev.skep.core.type.Types;
import dev.skep.storage.fs.Location;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The file {@code _metadata} of an export: the metastore's Thrift structs for a table and its
 * partitions, each as JSON inside a JSON string. The field numbers are those of its Thrift API.
 */
record ExportMetadata(Table table, List<Partition> partitions) {
  static final String FILE_NAME = "_metadata";

  /** Reads one. What it cannot make sense of is an {@link IllegalArgumentException}. */
  static ExportMetadata parse(String text) {
    Document document = Document.parse(text);
    checkArgument(
        document.text("version").startsWith("0."), "its version is %s", document.text("version"));
    return new ExportMetadata(
        table(new Struct(Document.parse(document.text("table")))),
        document.texts("partitions").stream()
            .map(partition -> partition(new Struct(Document.parse(partition))))
            .toList());
  }

  /** Where the files of the table, or of one of its partitions, lie in an export's folder. */
  Location dataFolder(Location export, List<String> values) {
    return export.child(values.isEmpty() ? "data" : table.partitionName(values));
  }

  String toJson() {
    return new Document()
        .put("version", "0.2")
        .put("table", struct(table).fields().toString())
        .putEach("partitions", partitions, partition -> struct(partition).fields().toString())
        .toString();
  }

  private static Struct struct(Table table) {
    return new Struct()
        .putText(1, table.name().name())
        .putText(2, table.name().database())
        .putText(3, table.owner().name())
        .putInt(4, table.createdAt().getEpochSecond())
        .putInt(5, 0)
        .putInt(6, 0)
        .putStruct(7, struct(table.columns(), table.storage()))
        .putStructs(8, structs(table.partitionColumns()))
        .putMap(9, table.properties())
        .putText(12, table.kind() + "_TABLE");
  }

  private Struct struct(Partition partition) {
    return new Struct()
        .putTexts(1, partition.values())
        .putText(2, table.name().database())
        .putText(3, table.name().name())
        .putInt(4, partition.createdAt().getEpochSecond())
        .putInt(5, 0)
        .putStruct(6, struct(partition.columns(), partition.storage()))
        .putMap(7, partition.properties());
  }

  private static Struct struct(List<TableColumn> columns, Storage storage) {
    Bucketing bucketing = storage.bucketing();
    Struct skew =
        new Struct()
            .putTexts(1, storage.skew().columns())
            .putTextLists(2, storage.skew().values())
            .put(3, "map", List.of("lst", "str", 0, Map.of()));
    return new Struct()
        .putStructs(1, structs(columns))
        .putText(2, storage.location())
        .putText(3, storage.format().inputFormat())
        .putText(4, storage.format().outputFormat())
        .putFlag(5, false)
        .putInt(6, bucketing.count())
        .putStruct(
            7,
            new Struct().putText(2, storage.format().serde()).putMap(3, storage.serdeProperties()))
        .putTexts(8, bucketing.columns())
        .putStructs(
            9,
            bucketing.sortedBy().stream()
                .map(key -> new Struct().putText(1, key.name()).putInt(2, key.ascending() ? 1 : 0))
                .toList())
        .putMap(10, Map.of())
        .putStruct(11, skew)
        .putFlag(12, storage.skew().storedAsDirectories());
  }

  private static List<Struct> structs(List<TableColumn> columns) {
    return columns.stream()
        .map(
            column ->
                new Struct()
                    .putText(1, column.name())
                    .putText(2, column.type().toString())
                    .putText(3, column.comment()))
        .toList();
  }

  private static Table table(Struct struct) {
    Owner owner = Owner.user(requireNonNullElse(struct.textOrNull(3), ""));
    return Table.of(
            new TableName(struct.text(2), struct.text(1)),
            columns(struct.struct(7).structs(1)),
            owner,
            Instant.ofEpochSecond(struct.number(4)))
        .withKind(
            "EXTERNAL_TABLE".equals(struct.textOrNull(12))
                ? Table.Kind.EXTERNAL
                : Table.Kind.MANAGED)
        .withPartitionColumns(columns(struct.structs(8)))
        .withStorage(storage(struct.struct(7)))
        .withProperties(struct.map(9));
  }

  private static Partition partition(Struct struct) {
    return new Partition(
        struct.texts(1),
        columns(struct.struct(6).structs(1)),
        storage(struct.struct(6)),
        struct.map(7),
        Instant.ofEpochSecond(struct.number(4)));
  }

  private static Storage storage(Struct struct) {
    Struct serde = struct.struct(7);
    Struct skew = struct.struct(11);
    List<SortColumn> order =
        struct.structs(9).stream()
            .map(key -> new SortColumn(key.text(1), key.number(2) == 1))
            .toList();
    return new Storage(
        requireNonNullElse(struct.textOrNull(2), ""),
        new StorageFormat(struct.text(3), struct.text(4), serde.text(2)),
        serde.map(3),
        struct.texts(8).isEmpty()
            ? Bucketing.NONE
            : new Bucketing(struct.texts(8), struct.number(6), order),
        new Skew(skew.texts(1), skew.textLists(2), struct.flag(12), Map.of()));
  }

  private static List<TableColumn> columns(List<Struct> structs) {
    return structs.stream()
        .map(
            column ->
                new TableColumn(column.text(1), Types.parse(column.text(2)), column.textOrNull(3)))
        .toList();
  }
}
