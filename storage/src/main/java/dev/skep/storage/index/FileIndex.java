package dev.skep.storage.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.skep.catalog.Index;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.json.Document;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.scan.Batches;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSample;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Builds and consults an index, which has one document for each partition.
 *
 * <p>A summary is used only for a file with the name, size and time that it had, read in the way
 * that it was read then. So a stale index skips fewer files, and never changes an answer.
 */
public final class FileIndex {
  /** The settings that can change which values a file gives. */
  private static final Pattern READ_SETTING =
      Pattern.compile(
          "(hive\\.)?(orc|parquet|avro|lazysimple)\\..*|skep\\.(input|hive)\\..*|.*schema\\.evolution|.*datetime.*|.*timestamp.*");

  /** The properties that change without any change to how files are read. */
  private static final Pattern BOOKKEEPING =
      Pattern.compile(
          "transient_lastDdlTime|last_modified_.*|comment|num[A-Z].*|totalSize|rawDataSize|COLUMN_STATS_ACCURATE|skep\\.statistics\\..*");

  /** A partition, or the one folder of a table that has none. */
  private record Unit(Table table, List<Partition> partition) {
    static List<Unit> all(Table table, List<Partition> partitions) {
      return table.isPartitioned()
          ? partitions.stream().map(partition -> new Unit(table, List.of(partition))).toList()
          : List.of(new Unit(table, List.of()));
    }

    String documentPath() {
      return (partition.isEmpty() ? "" : table.partitionName(partition.getFirst().values()) + "/")
          + "summaries.json";
    }

    String identity(FileStatus file) {
      Location folder =
          Location.parse(
              (partition.isEmpty() ? table.storage() : partition.getFirst().storage()).location());
      return folder.relativize(file.location()) + " " + file.size() + " " + file.modifiedAt();
    }

    Layout layout() {
      return partition.isEmpty() ? Layout.of(table) : Layout.of(table, partition.getFirst());
    }

    String reading(StorageContext context) {
      Layout layout = layout();
      Map<String, String> properties = new TreeMap<>(layout.properties());
      properties.keySet().removeIf(BOOKKEEPING.asMatchPredicate());
      Map<String, String> settings = new TreeMap<>(context.settings().values());
      settings.keySet().removeIf(READ_SETTING.asMatchPredicate().negate());
      List<Object> parts =
          List.of(
              Layout.fields(table.columns()),
              layout.columns(),
              layout.format(),
              properties,
              settings,
              context.zone(),
              context.systemZone());
      return Hashing.sha256().hashString(parts.toString(), UTF_8).toString();
    }

    Unit only(FileStatus file) {
      String location = file.location().toString();
      return new Unit(
          table.withLocation(location),
          partition.stream().map(whole -> whole.withLocation(location)).toList());
    }

    List<FileStatus> files(StorageContext context) {
      return TableScan.plan(ScanSpec.of(table, partition, List.of()), context).files();
    }
  }

  private FileIndex() {}

  /** Whether a column of this type can be indexed. */
  public static boolean supports(Type type) {
    return KeyText.supports(type);
  }

  /**
   * Summarises the files of these partitions, or of a table that has none, into a folder.
   *
   * @return the relative paths of the documents written
   */
  public static List<String> build(
      Table table, List<Partition> partitions, Index index, Location folder, StorageContext context)
      throws IOException {
    List<String> paths = new ArrayList<>();
    for (Unit unit : Unit.all(table, partitions)) {
      Document files = new Document();
      for (FileStatus file : unit.files(context)) {
        files.put(unit.identity(file), summarise(unit.only(file), index, context));
      }
      try (OutputStream out = context.files().create(folder.child(unit.documentPath()))) {
        out.write(
            new Document()
                .put("reading", unit.reading(context))
                .put("files", files)
                .toString()
                .getBytes(UTF_8));
      }
      paths.add(unit.documentPath());
    }
    return paths;
  }

  /** The scan, told to skip the files in which its table's indexes rule out a wanted row. */
  public static ScanSpec narrow(ScanSpec spec, StorageContext context) {
    if (spec.table().indexes().isEmpty() || !spec.sample().equals(ScanSample.ALL)) {
      return spec;
    }
    Set<Location> skipped = new HashSet<>(spec.skippedFiles());
    for (Index index : spec.table().indexes()) {
      if (spec.predicates().stream()
          .noneMatch(predicate -> index.columns().contains(nameOf(predicate, spec.table())))) {
        continue;
      }
      try {
        for (Unit unit : Unit.all(spec.table(), spec.partitions())) {
          addSkippable(unit, index, spec.predicates(), skipped, context);
        }
      } catch (IOException | IllegalArgumentException e) {
        context
            .notices()
            .notice(
                "The index "
                    + index.name()
                    + " cannot be read, and is not used until it is rebuilt: "
                    + e.getMessage());
      }
    }
    return new ScanSpec(
        spec.table(), spec.partitions(), spec.fields(), spec.predicates(), spec.sample(), skipped);
  }

  private static void addSkippable(
      Unit unit,
      Index index,
      List<ColumnPredicate> predicates,
      Set<Location> skipped,
      StorageContext context)
      throws IOException {
    // A file that lists others, or a user's SerDe, can give new rows with no change to the file.
    if (!FileFormats.isSelfContained(unit.layout().format())) {
      return;
    }
    Document document;
    try (InputStream in =
        context.files().read(Location.parse(index.location()).child(unit.documentPath()))) {
      document = Document.parse(new String(in.readAllBytes(), UTF_8));
    } catch (NoSuchFileException neverBuilt) {
      return;
    }
    if (!document.text("reading").equals(unit.reading(context))) {
      return;
    }
    for (FileStatus file : unit.files(context)) {
      Optional<Document> columns = document.child("files").findChild(unit.identity(file));
      for (ColumnPredicate predicate : predicates) {
        Optional<Document> summary =
            columns.flatMap(found -> found.findChild(nameOf(predicate, unit.table())));
        if (summary.isPresent()
            && !ColumnSummary.mayMatch(
                summary.get(), unit.table().columns().get(predicate.column()).type(), predicate)) {
          skipped.add(file.location());
        }
      }
    }
  }

  private static Document summarise(Unit unit, Index index, StorageContext context)
      throws IOException {
    Table table = unit.table();
    Map<String, ColumnSummary> summaries = new LinkedHashMap<>();
    List<ScanField> fields = new ArrayList<>();
    for (int column = 0; column < table.columns().size(); column++) {
      if (index.columns().contains(table.columns().get(column).name())
          && supports(table.columns().get(column).type())) {
        summaries.put(table.columns().get(column).name(), new ColumnSummary());
        fields.add(new ScanField.Stored(column));
      }
    }
    List<ColumnSummary> inOrder = List.copyOf(summaries.values());
    Batches.forEach(
        TableScan.plan(ScanSpec.of(table, unit.partition(), fields), context),
        batch -> addTo(inOrder, batch));
    Document columns = new Document();
    for (Map.Entry<String, ColumnSummary> summary : summaries.entrySet()) {
      columns.put(summary.getKey(), summary.getValue().toDocument());
    }
    return columns;
  }

  private static void addTo(List<ColumnSummary> summaries, Batch batch) {
    for (int column = 0; column < summaries.size(); column++) {
      for (int row = 0; row < batch.rows(); row++) {
        summaries.get(column).add(batch.column(column).get(row));
      }
    }
  }

  private static String nameOf(ColumnPredicate predicate, Table table) {
    return table.columns().get(predicate.column()).name();
  }
}
