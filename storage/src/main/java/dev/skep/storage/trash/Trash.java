package dev.skep.storage.trash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.json.Document;
import dev.skep.core.Notices;
import dev.skep.core.setting.Setting;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The trash of a warehouse. Each entry is a folder, named by its time, that holds its description
 * and its data. Data from another device stays on that device, so that trashing is a rename.
 */
public final class Trash {
  public static final Setting<Integer> DAYS =
      Setting.ofInt("skep.trash.days", 7)
          .requiring(days -> days >= 0, "0 or more days")
          .doc(
              "Days for which dropped, truncated, removed and overwritten data stays in the trash.");

  private static final String DESCRIPTION = "entry.json";

  private final FileSystem files;
  private final Location home;
  private final String user;
  private final Notices notices;

  /** A trash whose descriptions lie in the folder {@code trash} of the warehouse's home. */
  public Trash(FileSystem files, Location home, String user, Notices notices) {
    this.files = files;
    this.home = home;
    this.user = user;
    this.notices = notices;
  }

  /** A name for a new entry. Names sort by time. */
  public static String newId(Instant time) {
    return stamp(time) + "-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
  }

  /** The trash folder that a rename can reach from an existing folder, made if need be. */
  public Location folderFor(Location folder) throws IOException {
    if (files.isSameDevice(home, folder)) {
      return root();
    }
    Location top = folder;
    while (!top.isRoot() && isWritable(top.parent()) && files.isSameDevice(top, top.parent())) {
      top = top.parent();
    }
    Location trash = top.child(Location.RESERVED_PREFIX + "trash-" + user);
    Optional<Path> path = files.localPath(trash);
    if (path.isPresent()) {
      // It may lie in a folder that all can read, and hold files from one that they cannot.
      Files.setPosixFilePermissions(
          Files.createDirectories(path.get()), PosixFilePermissions.fromString("rwx------"));
    }
    return trash;
  }

  /**
   * Writes an entry's description, which comes before its data so that nothing is kept unlisted.
   */
  public void describe(TrashEntry entry) throws IOException {
    Location description = root().child(entry.id()).child(DESCRIPTION);
    try (OutputStream out = files.create(description)) {
      out.write(entry.toDocument().toString().getBytes(UTF_8));
    }
  }

  /** The entries, oldest first. */
  public List<TrashEntry> entries() throws IOException {
    List<TrashEntry> entries = new ArrayList<>();
    for (FileStatus folder : files.list(root())) {
      read(folder.name()).ifPresent(entries::add);
    }
    return entries;
  }

  /** Deletes an entry and its data for good. */
  public void delete(String id) throws IOException {
    List<Item> items = read(id).map(TrashEntry::items).orElse(List.of());
    for (Location folder : items.stream().map(Item::entryFolder).distinct().toList()) {
      files.delete(folder);
    }
    files.delete(root().child(id));
  }

  /** Deletes the entries that are older than the given age. */
  public void expire(Instant now, Duration age) throws IOException {
    String limit = stamp(now.minus(age));
    for (FileStatus folder : files.list(root())) {
      if (folder.name().compareTo(limit) < 0) {
        delete(folder.name());
      }
    }
  }

  /** Deletes the oldest entries on the device of an existing folder while that is nearly full. */
  public void makeRoom(Location folder) throws IOException {
    if (!files.isNearlyFull(folder)) {
      return;
    }
    Location trashOfDevice = folderFor(folder);
    for (TrashEntry entry : entries()) {
      if (entry.items().stream().anyMatch(item -> trashOfDevice.contains(item.kept()))
          && files.isNearlyFull(folder)) {
        delete(entry.id());
        notices.notice(
            "The disk of " + folder + " is nearly full: deleted " + entry.id() + " from the trash");
      }
    }
  }

  private boolean isWritable(Location folder) {
    return files.localPath(folder).filter(Files::isWritable).isPresent();
  }

  private Optional<TrashEntry> read(String id) throws IOException {
    try (InputStream in = files.read(root().child(id).child(DESCRIPTION))) {
      return Optional.of(TrashEntry.of(Document.parse(new String(in.readAllBytes(), UTF_8))));
    } catch (NoSuchFileException | IllegalArgumentException beingWrittenOrDeleted) {
      return Optional.empty();
    }
  }

  private Location root() {
    return home.child("trash");
  }

  private static String stamp(Instant time) {
    return DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT)
        .format(time.atOffset(ZoneOffset.UTC));
  }
}
