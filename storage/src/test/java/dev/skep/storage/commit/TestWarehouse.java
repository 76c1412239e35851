package dev.skep.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.jdbc.JdbcCatalog;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.PrimitiveType;
import dev.skep.storage.backend.Backend;
import dev.skep.storage.backend.Site;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.FileSystems;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.FileLockStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A warehouse in a folder, and short ways to fill it and look at it. */
final class TestWarehouse implements AutoCloseable {
  private final Site site;
  private final Catalog catalog;
  private final boolean onObjectStore;
  private final List<String> notices = Collections.synchronizedList(new ArrayList<>());

  TestWarehouse(Path folder) {
    this(folder, false);
  }

  TestWarehouse(Path folder, boolean onObjectStore) {
    this.onObjectStore = onObjectStore;
    site = site(folder, Clock.systemUTC());
    catalog = JdbcCatalog.sqlite(site.home().resolve("catalog.db"), site.clock());
  }

  static Site site(Path folder, Clock clock) {
    return new Site(
        folder.resolve("home/.skep"), folder, folder.resolve("home"), "skep", clock, Map.of());
  }

  Warehouse session() {
    return session(Faults.none());
  }

  Warehouse session(Faults faults) {
    FileSystem files = faults.around(FileSystem.class, new FileSystems(site.home().resolve("fs")));
    return new Warehouse(
        site,
        new Backend(
            faults.around(Catalog.class, catalog), new FileLockStore(site.home().resolve("locks"))),
        onObjectStore ? new ObjectStore(files) : files,
        () -> Settings.DEFAULTS.with(Fence.SETTLING.key(), "0"),
        notices::add);
  }

  List<String> notices() {
    return notices;
  }

  static Table define(Warehouse warehouse, TableName name, String... partitionColumns) {
    Table table =
        Table.of(
                name,
                List.of(new TableColumn("a", PrimitiveType.STRING)),
                Owner.user("skep"),
                warehouse.now())
            .withPartitionColumns(
                Stream.of(partitionColumns)
                    .map(column -> new TableColumn(column, PrimitiveType.STRING))
                    .toList());
    return table.withLocation(warehouse.defaultLocation(table).toString());
  }

  static Table create(Warehouse warehouse, Table table) {
    try (Transaction transaction = warehouse.begin(new Access().define(table.name()))) {
      transaction.table(table).create();
      transaction.commit();
    }
    return table;
  }

  /** Writes one file for each text, named as a job would name it. */
  static Location fill(Warehouse warehouse, Location folder, String... texts) throws IOException {
    for (int i = 0; i < texts.length; i++) {
      try (OutputStream out = warehouse.files().create(folder.child("%06d_0".formatted(i)))) {
        out.write(texts[i].getBytes(UTF_8));
      }
    }
    return folder;
  }

  static void write(
      Warehouse warehouse, Table table, List<String> values, boolean overwrite, String... texts)
      throws IOException {
    Access access =
        overwrite ? new Access().overwrite(table, values) : new Access().append(table, values);
    try (Transaction transaction = warehouse.begin(access)) {
      TableChanges changes = transaction.table(table);
      Location staged = fill(warehouse, changes.stage(), texts);
      if (overwrite) {
        changes.overwrite(values, staged);
      } else {
        changes.append(values, staged);
      }
      transaction.commit();
    }
  }

  /** The texts of a table's files, as a query would find them. */
  static List<String> read(Warehouse warehouse, Table table) throws IOException {
    try (Transaction _ = warehouse.begin(new Access().read(table))) {
      List<String> texts = new ArrayList<>();
      List<Storage> folders =
          table.isPartitioned()
              ? warehouse.catalog().partitions(table.name()).stream()
                  .map(Partition::storage)
                  .toList()
              : List.of(table.storage());
      for (Storage storage : folders) {
        for (FileStatus file : warehouse.files().dataFiles(Location.parse(storage.location()))) {
          texts.add(text(warehouse, file.location()));
        }
      }
      return texts;
    }
  }

  static String text(Warehouse warehouse, Location file) throws IOException {
    try (InputStream in = warehouse.files().read(file)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Override
  public void close() {
    catalog.close();
  }
}
