package dev.skep.storage.trash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.json.Document;
import dev.skep.core.Notices;
import dev.skep.core.setting.Setting;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import dev.skep.storage.trash.TrashEntry.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The trash of a warehouse. Each entry is a folder, named by its time, that holds its description
 * and its data. Data from another device stays on that device, so that trashing is a rename.
 *
 * <p>Descriptions lie in the warehouse's home. If its folder is on a remote file system, those of
 * remote data lie there instead, where every machine finds them.
 */
public final class Trash {
  public static final Setting<Integer> DAYS =
      Setting.ofInt("skep.trash.days", 7)
          .requiring(days -> days >= 0, "0 or more days")
          .doc(
              "Days for which dropped, truncated, removed and overwritten data stays in the trash.");

  private static final String DESCRIPTION = "entry.json";
  private static final Pattern ID = Pattern.compile("\\d{8}-\\d{6}-\\d{3}-\\p{XDigit}{8}");

  /** A trash may lie in a folder that all can read, and hold files from one that they cannot. */
  private static final int OWNER_ONLY = 0b111_000_000;

  private final FileSystem files;
  private final Location home;
  private final Supplier<Location> warehouseFolder;
  private final String user;
  private final Notices notices;

  public Trash(
      FileSystem files,
      Location home,
      Supplier<Location> warehouseFolder,
      String user,
      Notices notices) {
    this.files = files;
    this.home = home;
    this.warehouseFolder = warehouseFolder;
    this.user = user;
    this.notices = notices;
  }

  /** A name for a new entry. Names sort by time. */
  public static String newId(Instant time) {
    return stamp(time) + "-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
  }

  /** The trash folder that a rename can reach from an existing folder, made if need be. */
  public Location folderFor(Location folder) throws IOException {
    if (folder.isRemote()) {
      return remoteFolderFor(folder);
    }
    if (files.isSameDevice(home, folder)) {
      return root();
    }
    Location top = folder;
    while (!top.isRoot() && isWritable(top.parent()) && files.isSameDevice(top, top.parent())) {
      top = top.parent();
    }
    return createIn(top);
  }

  /** An object store cannot be asked where a user may write, so each place is tried in turn. */
  private Location remoteFolderFor(Location folder) throws IOException {
    Deque<Location> places = new ArrayDeque<>();
    for (Location above = folder; !above.isRoot(); above = above.parent()) {
      places.push(above.parent());
    }
    if (warehouseFolder.get().isOnFileSystemOf(folder) && files.exists(warehouseFolder.get())) {
      places.push(warehouseFolder.get());
    }
    for (Location place : places) {
      try {
        if (files.isSameDevice(place, folder)) {
          return createIn(place);
        }
      } catch (AccessDeniedException _) {
        // The next place is nearer to the data.
      }
    }
    return createIn(folder);
  }

  private Location createIn(Location folder) throws IOException {
    Location trash = trashIn(folder);
    files.createFolder(trash);
    files.inode(trash).setMode(OWNER_ONLY);
    return trash;
  }

  private Location trashIn(Location folder) {
    return folder.child(Location.RESERVED_PREFIX + "trash-" + user);
  }

  /**
   * Writes an entry's description, which comes before its data so that nothing is kept unlisted.
   */
  public void describe(TrashEntry entry) throws IOException {
    Location root = root();
    if (warehouseFolder.get().isRemote()
        && entry.items().stream().allMatch(item -> item.kept().isRemote())) {
      try {
        root = createIn(warehouseFolder.get());
      } catch (AccessDeniedException _) {
        // Then only this machine knows of the entry.
      }
    }
    try (OutputStream out = files.create(root.child(entry.id()).child(DESCRIPTION))) {
      out.write(entry.toDocument().toString().getBytes(UTF_8));
    }
  }

  /** The places where an entry's description may lie. Without it the entry is not listed. */
  public List<Location> descriptionsOf(TrashEntry entry) {
    return roots().stream().map(root -> root.child(entry.id()).child(DESCRIPTION)).toList();
  }

  /** The entries, oldest first. */
  public List<TrashEntry> entries() throws IOException {
    List<TrashEntry> entries = new ArrayList<>();
    for (Location root : roots()) {
      Parallel.map(entryFolders(root), root.isRemote(), this::read)
          .forEach(entry -> entry.ifPresent(entries::add));
    }
    entries.sort(Comparator.comparing(TrashEntry::id));
    return entries;
  }

  /** Deletes an entry and its data for good. */
  public void delete(String id) throws IOException {
    for (Location root : roots()) {
      deleteEntry(root.child(id));
    }
  }

  /** Deletes the folders of an entry that has been brought back. That stands whatever happens. */
  public void clearUpAfterRestoring(TrashEntry entry) {
    try {
      for (Location folder : entry.items().stream().map(Item::entryFolder).distinct().toList()) {
        files.delete(folder);
      }
      delete(entry.id());
    } catch (IOException e) {
      notices.notice("Could not delete an empty folder of the trash: " + FileErrors.describe(e));
    }
  }

  private void deleteEntry(Location folder) throws IOException {
    List<Item> items = read(folder).map(TrashEntry::items).orElse(List.of());
    for (Location data : items.stream().map(Item::entryFolder).distinct().toList()) {
      files.delete(data);
    }
    files.delete(folder);
  }

  /** Deletes the entries that are older than the given age. */
  public void expire(Instant now, Duration age) throws IOException {
    String limit = stamp(now.minus(age));
    for (Location root : roots()) {
      for (Location folder : entryFolders(root)) {
        if (folder.name().compareTo(limit) < 0) {
          deleteEntry(folder);
        }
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

  /** Whatever else lies there, such as a file manager's notes, is not ours to read or delete. */
  private List<Location> entryFolders(Location root) throws IOException {
    return files.list(root).stream()
        .filter(entry -> entry.isFolder() && ID.matcher(entry.name()).matches())
        .map(FileStatus::location)
        .toList();
  }

  private boolean isWritable(Location folder) {
    return files.localPath(folder).filter(Files::isWritable).isPresent();
  }

  private Optional<TrashEntry> read(Location folder) throws IOException {
    try (InputStream in = files.read(folder.child(DESCRIPTION))) {
      TrashEntry entry = TrashEntry.of(Document.parse(new String(in.readAllBytes(), UTF_8)));
      return Optional.of(entry.withItems(entry.items().stream().map(this::inThisHome).toList()));
    } catch (NoSuchFileException | IllegalArgumentException beingWrittenOrDeleted) {
      return Optional.empty();
    }
  }

  /** The home may have been moved or copied, and a copy must not take the original's files. */
  private Item inThisHome(Item item) {
    Location trash = item.entryFolder().parent();
    return trash.name().equals(root().name())
        ? new Item(item.original(), root().child(trash.relativize(item.kept())))
        : item;
  }

  private List<Location> roots() {
    Location warehouse = warehouseFolder.get();
    return warehouse.isRemote() ? List.of(root(), trashIn(warehouse)) : List.of(root());
  }

  private Location root() {
    return home.child("trash");
  }

  private static String stamp(Instant time) {
    return DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT)
        .format(time.atOffset(ZoneOffset.UTC));
  }
}
