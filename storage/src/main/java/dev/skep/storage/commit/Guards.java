package dev.skep.storage.commit;

import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Spellings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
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
  private final Occupancy occupancy;
  private final Map<Location, String> vital = new LinkedHashMap<>();

  Guards(Warehouse warehouse, Occupancy occupancy) {
    this.occupancy = occupancy;
    this.warehouse = warehouse;
    files = warehouse.files();
  }

  /** Why the folder must not be removed or moved, if it must not. */
  Optional<String> objectionToTaking(Location folder) throws IOException {
    if (!files.exists(folder)) {
      return Optional.empty();
    }
    Optional<String> reason = whyVital(folder);
    return reason.isPresent() ? reason : occupancy.objectionToTaking(folder);
  }

  void checkMayEmpty(Location folder) throws IOException {
    checkNotVital(folder);
    Optional<String> objection = occupancy.objectionToEmptying(folder);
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
    checkMayEmpty(folder);
    if (folder.scheme().equals(Location.FILE)) {
      checkOnlyJobOutput(folder, folder);
    }
  }

  private void checkOnlyJobOutput(Location target, Location folder) throws IOException {
    for (FileStatus child : files.list(folder)) {
      if (child.isFolder() && UNION_FOLDER.matcher(child.name()).matches()) {
        checkOnlyJobOutput(target, child.location());
      } else if (!child.location().isReserved()
          && (child.isFolder() || !JOB_OUTPUT.matcher(child.name()).matches())) {
        throw EXPORT_FOLDER_IN_USE.of(target, target.relativize(child.location()));
      }
    }
  }

  private Optional<String> whyVital(Location folder) throws IOException {
    if (folder.isRemote() && folder.isRoot()) {
      return Optional.of("it is the root of its file system");
    }
    Location real = real(folder);
    for (Map.Entry<Location, String> entry : vitalFolders().entrySet()) {
      if (real.contains(entry.getKey())) {
        return Optional.of(
            (real.equals(entry.getKey()) ? "it is " : "it holds ") + entry.getValue());
      }
    }
    Location home = real(Location.of(warehouse.site().home()));
    if (home.contains(real) && isOwnRecord(home.relativize(real))) {
      return Optional.of("it is part of the warehouse's own records");
    }
    if (warehouse.scratch().isAnothersWithin(folder)) {
      return Optional.of("it holds another session's temporary tables");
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

  /** Whether a path below the home is one of those that the warehouse keeps for itself. */
  private static boolean isOwnRecord(String path) {
    return path.startsWith("catalog.db") || path.equals("id") || (path + "/").startsWith("locks/");
  }

  private Location real(Location location) throws IOException {
    return Spellings.real(location, files);
  }
}
