package dev.skep.session.ddl;

import com.google.common.primitives.Longs;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.session.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.ScanSplit;
import dev.skep.storage.scan.TableScan;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * ANALYZE TABLE. The figures are for people and for other programs that read DESCRIBE FORMATTED: no
 * answer of a query comes from them.
 */
public final class Statistics {
  private static final String ROWS = "numRows";
  private static final String FILES = "numFiles";
  private static final String SIZE = "totalSize";
  private static final String RAW_SIZE = "rawDataSize";

  static final String PREFIX = "skep.statistics.";

  /** Tells whether the files are still those that were analysed. */
  private static final String FINGERPRINT = PREFIX + "files";

  /** The properties that hold statistics, which SHOW TBLPROPERTIES leaves out. */
  public static final Set<String> KEYS = Set.of(ROWS, FILES, SIZE, RAW_SIZE);

  private Statistics() {}

  static void analyze(Definition.Analyze statement, StatementContext context) {
    try (Transaction transaction =
        context.warehouse().begin(new Access().define(Lookups.name(statement.name(), context)))) {
      Table table = Lookups.table(statement.name(), context);
      if (table.isView()) {
        throw DdlErrors.INVALID_DEFINITION.at(
            statement.name().span(), "ANALYZE is not supported for views");
      }
      Lookups.columnNames(
          statement.columns(), Lookups.withEffectiveColumns(table, context).columns());
      List<Partition> partitions = partitions(statement.partition(), table, context);
      for (Partition partition : partitions) {
        Map<String, String> measured =
            measure(table, List.of(partition), statement.noScan(), context);
        transaction.change(
            new CatalogChange.PutPartition(table.name(), partition.withProperties(measured)));
      }
      if (!table.isPartitioned()) {
        transaction.change(
            new CatalogChange.AlterTable(
                table.withProperties(measure(table, List.of(), statement.noScan(), context))));
      }
      transaction.commit();
    }
  }

  /** {@code ALTER TABLE … UPDATE STATISTICS SET (…)}. */
  static Table update(Table before, Alteration.UpdateStatistics change) {
    if (change.column() != null) {
      Lookups.column(change.column(), before.columns());
      return before;
    }
    change
        .values()
        .forEach(
            (key, value) -> {
              if (!(key.equals(ROWS) || key.equals(RAW_SIZE)) || Longs.tryParse(value) == null) {
                throw DdlErrors.INVALID_DEFINITION.of(
                    "UPDATE STATISTICS takes whole numbers for numRows and rawDataSize, not '%s'='%s'"
                        .formatted(key, value));
              }
            });
    return before.withProperties(
        PropertyMaps.merge(
            PropertyMaps.without(before.properties(), Set.of(FINGERPRINT)), change.values()));
  }

  /** The properties with today's file figures, and with no row count that later writes outdated. */
  public static Map<String, String> current(
      Map<String, String> properties, Storage storage, StatementContext context) {
    List<FileStatus> files = files(storage, context);
    Map<String, String> current = new LinkedHashMap<>(properties);
    if (!properties.getOrDefault(FINGERPRINT, fingerprint(files)).equals(fingerprint(files))) {
      current.remove(ROWS);
    }
    current.put(FILES, Integer.toString(files.size()));
    current.put(SIZE, Long.toString(files.stream().mapToLong(FileStatus::size).sum()));
    return current;
  }

  /** The files that hold the rows of a table or partition. */
  public static List<FileStatus> files(Storage storage, StatementContext context) {
    try {
      return context.warehouse().files().dataFiles(Location.parse(storage.location()));
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  private static List<Partition> partitions(
      @Nullable PartitionSpec spec, Table table, StatementContext context) {
    if (spec == null) {
      return context.catalog().partitions(table.name());
    }
    PartitionSpecs specs = PartitionSpecs.of(table, context);
    return specs.isComplete(spec)
        ? List.of(specs.existing(spec))
        : context.catalog().partitions(table.name(), specs.filter(spec));
  }

  /** The properties of the one partition, or else of the table, with fresh statistics. */
  private static Map<String, String> measure(
      Table table, List<Partition> partition, boolean noScan, StatementContext context) {
    Storage storage = partition.isEmpty() ? table.storage() : partition.getFirst().storage();
    Map<String, String> properties =
        current(
            partition.isEmpty() ? table.properties() : partition.getFirst().properties(),
            storage,
            context);
    if (!noScan) {
      ScanSpec spec =
          ScanSpec.of(Lookups.withEffectiveColumns(table, context), partition, List.of());
      long rows =
          TableScan.plan(spec, context.storageContext()).splits().parallelStream()
              .mapToLong(Statistics::countRows)
              .sum();
      properties.put(ROWS, Long.toString(rows));
      properties.put(FINGERPRINT, fingerprint(files(storage, context)));
    }
    return properties;
  }

  private static long countRows(ScanSplit split) {
    long total = 0;
    try (ScanSplit.Reader reader = split.open()) {
      for (int rows = reader.read(List.of()); rows > 0; rows = reader.read(List.of())) {
        total += rows;
      }
    }
    return total;
  }

  private static String fingerprint(List<FileStatus> files) {
    return Integer.toHexString(
        files.stream()
            .map(file -> file.name() + " " + file.size() + " " + file.modifiedAt())
            .toList()
            .hashCode());
  }
}
