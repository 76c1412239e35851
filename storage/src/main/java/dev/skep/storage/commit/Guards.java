package dev.skep.storage.commit;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps overwrites and drops away from the folders that nobody means to empty. */
final class Guards {
  static final ErrorCode PROTECTED_FOLDER =
      ErrorCode.semantic("PROTECTED_FOLDER", "Refusing to empty or remove %s: %s");
  private static final ErrorCode EXPORT_FOLDER_IN_USE =
      ErrorCode.semantic(
          "EXPORT_FOLDER_IN_USE",
          "Refusing to replace the contents of %s: '%s' is in the way, and is not named like a job's output. Name a new or empty folder.");

  private static final Pattern JOB_OUTPUT =
      Pattern.compile("(\\d{6,}_\\d+(_copy_\\d+)*(\\.\\w+)*|part-.*|\\..+\\.crc|_SUCCESS)");
  private static final Pattern UNION_FOLDER = Pattern.compile("HIVE_UNION_SUBDIR_\\d+");

  private final Warehouse warehouse;
  private final FileSystem files;
  private final Map<Location, String> vital = new LinkedHashMap<>();

  Guards(Warehouse warehouse) {
    this.warehouse = warehouse;
    files = warehouse.files();
  }

  /**
   * Why the folder must keep its contents, if it must.
   *
   * @param leaving the tables whose files the same statement takes away in any case
   */
  Optional<String> objection(Location folder, Set<TableName> leaving) throws IOException {
    Optional<String> vitalReason = whyVital(folder);
    if (vitalReason.isPresent()) {
      return vitalReason;
    }
    for (Location spelling : spellings(folder, real(folder))) {
      for (TableName name : warehouse.catalog().tablesAtOrBelow(spelling.toString())) {
        Optional<Table> table = warehouse.catalog().table(name);
        if (!leaving.contains(name)
            && table.isPresent()
            && !table.get().storage().location().equals(spelling.toString())) {
          return Optional.of("it holds the folder of the table " + name);
        }
      }
    }
    return Optional.empty();
  }

  void checkMayEmpty(Location folder, Set<TableName> leaving) throws IOException {
    Optional<String> objection = objection(folder, leaving);
    if (objection.isPresent()) {
      throw PROTECTED_FOLDER.of(folder, objection.get());
    }
  }

  void checkNotVital(Location location) throws IOException {
    Optional<String> reason = whyVital(location);
    if (reason.isPresent()) {
      throw PROTECTED_FOLDER.of(location, reason.get());
    }
  }

  /** On the real disk, an export replaces only what an earlier job could have written. */
  void checkMayExportTo(Location folder) throws IOException {
    Optional<FileStatus> status = files.status(folder);
    if (status.isEmpty()) {
      return;
    }
    if (!status.get().isFolder()) {
      throw EXPORT_FOLDER_IN_USE.of(folder, folder.name());
    }
    checkMayEmpty(folder, Set.of());
    if (folder.scheme().equals(Location.FILE)) {
      checkOnlyJobOutput(folder, folder);
    }
  }

  private void checkOnlyJobOutput(Location target, Location folder) throws IOException {
    for (FileStatus child : files.list(folder)) {
      if (child.isFolder() && UNION_FOLDER.matcher(child.name()).matches()) {
        checkOnlyJobOutput(target, child.location());
      } else if (!Warehouse.isReserved(child.location())
          && (child.isFolder() || !JOB_OUTPUT.matcher(child.name()).matches())) {
        throw EXPORT_FOLDER_IN_USE.of(target, target.relativize(child.location()));
      }
    }
  }

  private Optional<String> whyVital(Location folder) throws IOException {
    Location real = real(folder);
    for (Map.Entry<Location, String> entry : vitalFolders().entrySet()) {
      if (real.contains(entry.getKey())) {
        return Optional.of(
            (real.equals(entry.getKey()) ? "it is " : "it holds ") + entry.getValue());
      }
    }
    Location home = real(Location.of(warehouse.site().home()));
    if (home.contains(real) && Warehouse.isOwnFolder(home.relativize(real))) {
      return Optional.of("it is part of the warehouse's own records");
    }
    return Optional.empty();
  }

  private Map<Location, String> vitalFolders() throws IOException {
    if (vital.isEmpty()) {
      vital.put(real(warehouse.paths().warehouseFolder()), "the warehouse's folder");
      vital.put(real(Warehouse.ROOT), "the warehouse's root");
      vital.put(real(Location.of(warehouse.site().home())), "Skep's home");
      vital.put(real(Location.of(warehouse.site().userHome())), "the home directory");
    }
    return vital;
  }

  /** The ways in which the catalog may have written a folder down. */
  private Set<Location> spellings(Location folder, Location real) throws IOException {
    Set<Location> spellings = new LinkedHashSet<>(Set.of(folder));
    spellings.add(real);
    Location root = real(Warehouse.ROOT);
    if (root.contains(real)) {
      spellings.add(Warehouse.ROOT.child(root.relativize(real)));
    }
    return spellings;
  }

  /** The location on the real disk, with links followed, if it lies there. */
  private Location real(Location location) throws IOException {
    Optional<Path> path = files.localPath(location);
    if (path.isEmpty()) {
      return location;
    }
    return Location.of(Files.exists(path.get()) ? path.get().toRealPath() : path.get());
  }
}
