package dev.skep.storage.commit;

import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_FOUND;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Database;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.SessionCatalog;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Settings;
import dev.skep.storage.backend.Backend;
import dev.skep.storage.backend.Backends;
import dev.skep.storage.backend.Site;
import dev.skep.storage.fs.ConfinedFileSystem;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.FileSystems;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.PathResolver;
import dev.skep.storage.lock.Locks;
import dev.skep.storage.trash.Trash;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;

/** One session's view of a warehouse. Making one touches no file: each part opens on first use. */
public final class Warehouse implements AutoCloseable {
  /** The root of the warehouse's own file system. */
  static final Location ROOT = new Location(Location.WAREHOUSE, "", "/");

  private static final ErrorCode CATALOG_IN_USE =
      ErrorCode.semantic(
          "CATALOG_IN_USE",
          "A session cannot change its catalog while it has temporary tables or locks. Set skep.catalog.url or hive.metastore.uris back.");

  private static final Duration EXPIRY_INTERVAL = Duration.ofHours(1);

  private final Site site;
  private final SessionCatalog catalog;
  private final FileSystem files;
  private final Supplier<Settings> settings;
  private final Settings chosenBy;
  private final Notices notices;
  private final Locks locks;
  private final Trash trash;
  private final Recovery recovery;
  private final Scratch scratch;
  private Runnable onceLocked = () -> {};
  private Instant nextExpiry = Instant.MIN;

  Warehouse(
      Site site, Backend backend, FileSystem files, Supplier<Settings> settings, Notices notices) {
    this.site = site;
    this.files = files;
    this.settings = settings;
    this.notices = notices;
    catalog = new SessionCatalog(backend.catalog());
    chosenBy = settings.get();
    locks = new Locks(backend.locks(), site.user(), settings, notices);
    trash =
        new Trash(
            files, Location.of(site.home()), () -> paths().warehouseFolder(), site.user(), notices);
    recovery = new Recovery(this);
    scratch = new Scratch(this);
  }

  /**
   * The warehouse whose catalog the settings name now. It follows their later changes in all else.
   */
  public static Warehouse open(Site site, Supplier<Settings> settings, Notices notices) {
    Backend backend = Backends.open(site, settings.get());
    FileSystem files =
        new FileSystems(site.home().resolve("fs"), backend.root(), site.variables(), settings);
    return new Warehouse(site, backend, files, settings, notices);
  }

  /** Whether the settings have come to name another catalog. Fails if this one cannot be left. */
  public boolean isOutdated() {
    if (isConfined() || Backends.areAlike(chosenBy, settings.get())) {
      return false;
    }
    if (catalog.hasTemporaries() || locks.holdsAny()) {
      throw CATALOG_IN_USE.of();
    }
    return true;
  }

  /** Whether statements are only being tried out, and must change nothing outside the home. */
  boolean isConfined() {
    return files instanceof ConfinedFileSystem;
  }

  /** The catalog with this session's temporary tables. Change it only through a transaction. */
  public Catalog catalog() {
    return catalog;
  }

  /** Every file system, by the scheme of each location. */
  public FileSystem files() {
    return files;
  }

  public PathResolver paths() {
    Settings given = settings.get();
    Settings completed =
        given.find(PathResolver.WAREHOUSE_FOLDER).isPresent()
            ? given
            : catalog
                .warehouseFolder()
                .map(folder -> given.with(PathResolver.WAREHOUSE_FOLDER.key(), folder))
                .orElse(given);
    return new PathResolver(completed, site.workingDirectory(), site.user());
  }

  public Locks locks() {
    return locks;
  }

  public Trash trash() {
    return trash;
  }

  public Site site() {
    return site;
  }

  /** The time to record in the catalog, which like Hive's keeps whole seconds. */
  public Instant now() {
    return site.clock().instant().truncatedTo(ChronoUnit.SECONDS);
  }

  /**
   * Waits for the locks, and clears up after any process that died in a write. Partitions and files
   * are to be listed after this. A statement that only reads closes it without a commit.
   *
   * @throws dev.skep.core.error.SkepException {@link Transaction#TABLE_CHANGED} if a table's
   *     definition is no longer the one in the access
   */
  public Transaction begin(Access access) {
    Transaction transaction = new Transaction(this, access);
    try {
      transaction.checkCurrent();
      onceLocked.run();
    } catch (RuntimeException e) {
      transaction.close();
      throw e;
    }
    return transaction;
  }

  /** Has {@link #begin} run this check from now on, once it holds the locks. */
  public void checkOnceLocked(Runnable check) {
    onceLocked = check;
  }

  /** The folders with the catalog, with temporary tables and with tables that name no place. */
  public List<Location> ownFolders() {
    return List.of(Location.of(site.home()), ROOT, scratch.shared(), paths().warehouseFolder());
  }

  /**
   * Clears up after any process that died in a write, for those who look at files without locks.
   */
  public void recover() {
    recovery.endAbandoned(Set.of());
  }

  /** The folder of a database. */
  public Location locationOf(Database database) {
    String location = database.location();
    return location == null ? paths().warehouseFolder() : Location.parse(location);
  }

  /** The folder for a new database that has no {@code LOCATION}. */
  public Location defaultLocation(String database) {
    return paths().warehouseFolder().child(folderName(database) + ".db");
  }

  /** The folder that a table's name stands for. */
  public Location defaultLocation(Table table) {
    if (table.temporary()) {
      return newScratchLocation();
    }
    String name = table.name().database();
    Database database = catalog.database(name).orElseThrow(() -> DATABASE_NOT_FOUND.of(name));
    String managed = table.kind() == Table.Kind.MANAGED ? database.managedLocation() : null;
    return (managed == null ? locationOf(database) : Location.parse(managed))
        .child(folderName(table.name().name()));
  }

  /**
   * The folder for a new or renamed table that has no {@code LOCATION}. A managed table gets a
   * numbered one if the usual one holds another table's files, as it does after an external table
   * has given up the name. Hive would let the two share their rows, and drop them with the new
   * table.
   */
  public Location locationForNew(Table table) {
    Location usual = defaultLocation(table);
    try {
      if (table.kind() != Table.Kind.MANAGED
          || !new Occupancy(this).isUsedByAnother(usual, table.name())) {
        return usual;
      }
      // No table's name holds a dot, so this folder is the usual one of none.
      Location folder = usual;
      for (int number = 1; files.exists(folder); number++) {
        folder = usual.sibling(usual.name() + "." + number);
      }
      notices.notice(
          usual + " holds another table's files, so " + table.name() + " gets " + folder);
      return folder;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /** An unused name in a folder that is deleted when the session ends, or after it has died. */
  public Location newScratchLocation() {
    try {
      return scratch.newLocation();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /** Gives up the session's locks, and deletes its temporary tables. */
  @Override
  public void close() {
    try (catalog;
        locks) {
      scratch.delete();
    } finally {
      files.close();
    }
  }

  Scratch scratch() {
    return scratch;
  }

  Recovery recovery() {
    return recovery;
  }

  Settings settings() {
    return settings.get();
  }

  Notices notices() {
    return notices;
  }

  boolean isTemporary(TableName name) {
    return catalog.isTemporary(name);
  }

  void expireTrash() {
    Instant now = site.clock().instant();
    if (now.isBefore(nextExpiry)) {
      return;
    }
    nextExpiry = now.plus(EXPIRY_INTERVAL);
    try {
      trash.expire(now, Duration.ofDays(settings.get().get(Trash.DAYS)));
    } catch (IOException | SkepException e) {
      notices.notice("Could not delete old data from the trash: " + FileErrors.describe(e));
    }
  }

  /** A name as one visible folder, whatever characters it holds. */
  static String folderName(String name) {
    String escaped = PartitionNames.escape(name.toLowerCase(Locale.ROOT));
    return escaped.startsWith(".") ? "%2E" + escaped.substring(1) : escaped;
  }
}
