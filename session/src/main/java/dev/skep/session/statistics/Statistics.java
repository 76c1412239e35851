package dev.skep.session.statistics;

import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.text.ValuePrinter;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.scan.Batches;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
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

  private static final String COLUMN_PREFIX = PropertyMaps.STATISTICS + "column.";

  /** What UPDATE STATISTICS calls each figure of a column, and what DESCRIBE calls it. */
  private static final Map<String, String> COLUMN_FIGURES =
      Map.of(
          "lowvalue",
          "min",
          "highvalue",
          "max",
          "numnulls",
          "num_nulls",
          "numdvs",
          "distinct_count",
          "avgcollen",
          "avg_col_len",
          "maxcollen",
          "max_col_len",
          "numtrues",
          "num_trues",
          "numfalses",
          "num_falses");

  /** Tells whether the files are still those that were analysed. */
  private static final String FINGERPRINT = PropertyMaps.STATISTICS + "files";

  /** The properties that hold statistics, which SHOW TBLPROPERTIES leaves out. */
  public static final Set<String> KEYS = Set.of(ROWS, FILES, SIZE, RAW_SIZE);

  private Statistics() {}

  public static void analyze(Definition.Analyze statement, StatementContext context)
      throws IOException {
    try (Transaction transaction = Transactions.defining(statement.name(), context)) {
      Table table = Lookups.table(statement.name(), context);
      if (table.isView()) {
        throw DdlErrors.INVALID_DEFINITION.at(
            statement.name().span(), "ANALYZE is not supported for views");
      }
      List<TableColumn> columns = Lookups.withEffectiveColumns(table, context).columns();
      for (Identifier name : statement.columns()) {
        if (columns.get(Lookups.column(name, columns)).type().isNested()) {
          throw DdlErrors.INVALID_DEFINITION.at(
              name.span(), "Only a column of a primitive type has statistics");
        }
      }
      List<Partition> partitions = partitions(statement.partition(), table, context);
      for (Partition partition : partitions) {
        Map<String, String> measured = measure(table, List.of(partition), statement, context);
        transaction.change(
            new CatalogChange.PutPartition(table.name(), partition.withProperties(measured)));
      }
      if (!table.isPartitioned()) {
        transaction.change(
            new CatalogChange.AlterTable(
                table.withProperties(measure(table, List.of(), statement, context))));
      }
      transaction.commit();
    }
  }

  /** {@code ALTER TABLE … UPDATE STATISTICS SET (…)}. */
  public static Table update(
      Table table, Alteration.UpdateStatistics change, StatementContext context) {
    Table before =
        table
            .withProperties(current(table.properties(), table.storage(), context))
            .withProperty(FINGERPRINT, fingerprint(files(table.storage(), context)));
    if (change.column() != null) {
      String prefix =
          prefix(before.columns().get(Lookups.column(change.column(), before.columns())).name());
      Table after = before;
      for (Map.Entry<String, String> entry : change.values().entrySet()) {
        String figure = COLUMN_FIGURES.get(entry.getKey().toLowerCase(Locale.ROOT));
        if (figure == null) {
          throw DdlErrors.INVALID_DEFINITION.of(
              "'" + entry.getKey() + "' is no statistic of a column");
        }
        after = after.withProperty(prefix + figure, entry.getValue());
      }
      return after;
    }
    if (!Set.of(ROWS, RAW_SIZE).containsAll(change.values().keySet())) {
      throw DdlErrors.INVALID_DEFINITION.of("UPDATE STATISTICS sets only numRows and rawDataSize");
    }
    checkCounts(change.values());
    return before.withProperties(PropertyMaps.merge(before.properties(), change.values()));
  }

  /** Fails if a property that holds a count is set to anything else. */
  public static void checkCounts(Map<String, String> properties) {
    for (String key : List.of(ROWS, RAW_SIZE)) {
      if (Longs.tryParse(properties.getOrDefault(key, "0")) == null) {
        throw DdlErrors.INVALID_DEFINITION.of(
            "%s must be a whole number, not '%s'".formatted(key, properties.get(key)));
      }
    }
  }

  /**
   * The properties with today's file figures, and with none of the others that later writes
   * outdated.
   */
  public static Map<String, String> current(
      Map<String, String> properties, Storage storage, StatementContext context) {
    List<FileStatus> files = files(storage, context);
    Map<String, String> current = new LinkedHashMap<>(properties);
    if (!properties.getOrDefault(FINGERPRINT, fingerprint(files)).equals(fingerprint(files))) {
      current
          .keySet()
          .removeIf(key -> KEYS.contains(key) || key.startsWith(PropertyMaps.STATISTICS));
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

    PartitionSpecs specs = PartitionSpecs.of(table, context);
    return spec != null && specs.isComplete(spec)
        ? List.of(specs.existing(spec))
        : context.catalog().partitions(table.name(), specs.filter(spec));
  }

  /** The properties of the one partition, or else of the table, with fresh statistics. */
  private static Map<String, String> measure(
      Table table,
      List<Partition> partition,
      Definition.Analyze statement,
      StatementContext context)
      throws IOException {
    Storage storage = partition.isEmpty() ? table.storage() : partition.getFirst().storage();
    Map<String, String> properties =
        current(
            partition.isEmpty() ? table.properties() : partition.getFirst().properties(),
            storage,
            context);
    if (statement.noScan()) {
      return properties;
    }
    Table effective = Lookups.withEffectiveColumns(table, context);
    List<Integer> columns = columns(statement, effective.columns());
    ScanSpec spec =
        ScanSpec.of(
            effective, partition, columns.stream().<ScanField>map(ScanField.Stored::new).toList());
    List<ColumnFigures> summaries = spec.types().stream().map(ColumnFigures::new).toList();
    properties.put(
        ROWS, Long.toString(read(TableScan.plan(spec, context.storageContext()), summaries)));
    properties.put(FINGERPRINT, fingerprint(files(storage, context)));
    for (int index = 0; index < columns.size(); index++) {
      String prefix = prefix(effective.columns().get(columns.get(index)).name());
      summaries
          .get(index)
          .figures(new ValuePrinter(context.timeZone()))
          .forEach((figure, value) -> properties.put(prefix + figure, value));
    }
    return properties;
  }

  /** The positions of the columns to summarise. Nested ones have no statistics. */
  private static List<Integer> columns(Definition.Analyze statement, List<TableColumn> all) {
    IntStream chosen =
        statement.columns().isEmpty()
            ? IntStream.range(0, statement.forColumns() ? all.size() : 0)
            : statement.columns().stream().mapToInt(name -> Lookups.column(name, all));
    return chosen.distinct().filter(index -> !all.get(index).type().isNested()).boxed().toList();
  }

  /** Feeds the scan's values to the summaries, and counts its rows. */
  private static long read(TableScan scan, List<ColumnFigures> summaries) throws IOException {
    AtomicLong rows = new AtomicLong();
    Batches.forEach(
        scan,
        batch -> {
          rows.addAndGet(batch.rows());
          for (int column = 0; column < summaries.size(); column++) {
            for (int row = 0; row < batch.rows(); row++) {
              summaries.get(column).add(batch.column(column).get(row));
            }
          }
        });
    return rows.get();
  }

  /** One figure of a column, such as {@code num_nulls}, out of {@link #current} properties. */
  public static Optional<String> ofColumn(
      Map<String, String> properties, String column, String figure) {
    return Optional.ofNullable(properties.get(prefix(column) + figure));
  }

  /** The properties without the figures of any column, which a change of columns outdates. */
  public static Map<String, String> withoutColumns(Map<String, String> properties) {
    return Maps.filterKeys(properties, key -> !key.startsWith(COLUMN_PREFIX));
  }

  private static String prefix(String column) {
    return COLUMN_PREFIX + column + ".";
  }

  private static String fingerprint(List<FileStatus> files) {
    return Integer.toHexString(
        files.stream()
            .map(file -> file.name() + " " + file.size() + " " + file.modifiedAt())
            .toList()
            .hashCode());
  }
}
