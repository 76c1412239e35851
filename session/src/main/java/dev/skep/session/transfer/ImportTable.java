package dev.skep.session.transfer;

import static dev.skep.session.transfer.Compatibility.INCOMPATIBLE_IMPORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.Targets;
import dev.skep.session.schema.Names;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * {@code IMPORT}: makes a table from an export, or adds the export to a table that matches it. An
 * external table with no {@code LOCATION} reads the export's files in place; any other gets copies.
 */
public final class ImportTable {
  private static final ErrorCode INVALID_EXPORT =
      ErrorCode.semantic("INVALID_EXPORT", 10027, "Invalid path '%s': %s");
  private static final ErrorCode IMPORT_OVER_DATA =
      ErrorCode.semantic("IMPORT_OVER_DATA", 10119, "Table exists and contains data files: %s");

  /** The properties that tell of the exported table's kind, files and history, not of its rows. */
  private static final Set<String> NOT_IMPORTED =
      Set.of(
          "EXTERNAL",
          "TRANSLATED_TO_EXTERNAL",
          "external.table.purge",
          "COLUMN_STATS_ACCURATE",
          "PROTECT_MODE",
          Partition.IS_ARCHIVED,
          Partition.ARCHIVING_LEVEL,
          Partition.ORIGINAL_LOCATION);

  private final StorageStatement.Import statement;
  private final StatementContext context;
  private final Warehouse warehouse;
  private final Location source;
  private final ExportMetadata export;
  private final Optional<Location> location;

  private ImportTable(StorageStatement.Import statement, StatementContext context)
      throws IOException {
    this.statement = statement;
    this.context = context;
    warehouse = context.warehouse();
    source = warehouse.paths().resolve(statement.path().value());
    export = readMetadata(statement.path(), source, warehouse);
    location =
        Optional.ofNullable(statement.location())
            .map(text -> warehouse.paths().resolve(text.value()));
  }

  public static void run(StorageStatement.Import statement, StatementContext context)
      throws IOException {
    new ImportTable(statement, context).run();
  }

  private void run() throws IOException {
    if (export.table().isSet("transactional")) {
      throw ErrorCode.NOT_SUPPORTED.of("transactional tables, such as " + export.table().name());
    }
    var written = statement.table();
    TableName name =
        written == null
            ? new TableName(context.currentDatabase(), export.table().name().name())
            : Lookups.name(written, context);
    List<Partition> partitions = chosenPartitions();
    try (Transaction transaction = warehouse.begin(new Access().define(name))) {
      Optional<Table> existing = warehouse.catalog().table(name);
      if (existing.isEmpty() && written != null) {
        Names.check(written.table(), "table", context.settings());
      }
      Table table = existing.orElseGet(() -> newTable(name));
      context
          .guard()
          .ifPresent(
              guard -> guard.definitions().checkImport(table, existing.isPresent(), partitions));
      Targets.checkNative(table, "IMPORT", statement.span());
      if (existing.isPresent()) {
        checkExisting(table, partitions);
      } else {
        transaction.table(table).create();
      }
      if (!table.isPartitioned()) {
        fill(transaction, List.of(), Location.parse(table.storage().location()));
      }
      for (Partition partition : partitions) {
        Location folder = folderOf(partition.values(), table, existing.isPresent());
        transaction
            .table(table)
            .addPartition(
                partition
                    .withLocation(folder.toString())
                    .withProperties(imported(partition.properties())));
        fill(transaction, partition.values(), folder);
      }
      transaction.commit();
    }
  }

  private static ExportMetadata readMetadata(Text path, Location source, Warehouse warehouse)
      throws IOException {
    Location file = source.child(ExportMetadata.FILE_NAME);
    if (!warehouse.files().exists(file)) {
      throw INVALID_EXPORT.at(
          path.span(),
          path.value(),
          "there is no " + file + warehouse.paths().hintForMissing(path.value()));
    }
    try (InputStream in = warehouse.files().read(file)) {
      return ExportMetadata.parse(new String(in.readAllBytes(), UTF_8));
    } catch (IllegalArgumentException e) {
      throw INVALID_EXPORT
          .at(
              path.span(),
              path.value(),
              file + " is not an export's description: " + e.getMessage())
          .causedBy(e);
    }
  }

  private List<Partition> chosenPartitions() {
    PartitionSpec spec = statement.partition();
    if (spec == null) {
      return export.partitions();
    }
    List<String> values = Targets.partitionValues(export.table(), spec, spec.span(), context);
    return List.of(
        export.partitions().stream()
            .filter(partition -> partition.values().equals(values))
            .findFirst()
            .orElseThrow(
                () ->
                    CatalogErrors.PARTITION_NOT_FOUND.at(
                        spec.span(), export.table().partitionName(values) + " in " + source)));
  }

  private void checkExisting(Table table, List<Partition> partitions) {
    if (table.isView()) {
      throw INCOMPATIBLE_IMPORT.of(table.name() + " is a view");
    }
    if (statement.external() && (table.kind() != Table.Kind.EXTERNAL || !table.isPartitioned())) {
      throw INCOMPATIBLE_IMPORT.of(
          "External table cannot overwrite existing table. Drop existing table first.");
    }
    if (!table.isPartitioned()
        && location
            .filter(folder -> !folder.equals(Location.parse(table.storage().location())))
            .isPresent()) {
      throw INCOMPATIBLE_IMPORT.of("Location does not match");
    }
    Compatibility.check(table, export.table());
    for (Partition partition : partitions) {
      if (warehouse.catalog().partition(table.name(), partition.values()).isPresent()) {
        throw CatalogErrors.PARTITION_EXISTS.of(table.partitionName(partition.values()));
      }
    }
  }

  private Table newTable(TableName name) {
    Table exported = export.table();
    Table table =
        Table.of(
                name, exported.columns(), Owner.user(context.environment().user()), warehouse.now())
            .withPartitionColumns(exported.partitionColumns())
            .withStorage(exported.storage())
            .withProperties(imported(exported.properties()));
    if (statement.external()) {
      table = table.withKind(Table.Kind.EXTERNAL).withProperty("EXTERNAL", "TRUE");
    }
    Location usual =
        readsInPlace() && !table.isPartitioned()
            ? export.dataFolder(source, List.of())
            : warehouse.locationForNew(table);
    return table.withLocation(location.orElse(usual).toString());
  }

  private Location folderOf(List<String> values, Table table, boolean tableExisted) {
    if (readsInPlace()) {
      return export.dataFolder(source, values);
    }
    Location parent = Location.parse(table.storage().location());
    return (tableExisted ? location.orElse(parent) : parent).child(table.partitionName(values));
  }

  private boolean readsInPlace() {
    return statement.external() && location.isEmpty();
  }

  private void fill(Transaction transaction, List<String> values, Location folder)
      throws IOException {
    if (readsInPlace()) {
      return;
    }
    if (!warehouse.files().dataFiles(folder).isEmpty()) {
      throw IMPORT_OVER_DATA.of(folder);
    }
    Location staged = transaction.files().stage(folder);
    ExportTable.copyData(warehouse.files(), export.dataFolder(source, values), staged);
    transaction.files().addFiles(staged, folder);
  }

  private static Map<String, String> imported(Map<String, String> properties) {
    return Maps.filterKeys(properties, key -> !NOT_IMPORTED.contains(key));
  }
}
