package dev.skep.storage.commit;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.commit.Journal.Rename;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import dev.skep.storage.trash.Trash;
import dev.skep.storage.trash.TrashEntry;
import dev.skep.storage.trash.TrashEntry.Item;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NotDirectoryException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Works out the net effect of a transaction's actions, in order, as a journal. It moves nothing:
 * each action sees the files as the earlier ones would leave them.
 */
final class SwapPlan {
  private static final ErrorCode NESTED_TARGETS =
      ErrorCode.semantic(
          "NESTED_TARGETS", "One statement cannot both replace %s and write below it");

  /** Something that arrives: from a staging folder, or after departing from elsewhere. */
  private record Arrival(Location from, boolean staged) {}

  private final FileSystem files;
  private final WorkFolders work;
  private final NavigableSet<Location> departures = new TreeSet<>();
  private final NavigableMap<Location, Arrival> arrivals = new TreeMap<>();
  private final NavigableSet<Location> newFolders = new TreeSet<>();
  private final NavigableSet<Location> targets = new TreeSet<>();
  private final NavigableSet<Location> emptied = new TreeSet<>();
  private final Map<Discard, List<Location>> discards = new LinkedHashMap<>();

  /** What the file systems have answered, as each question to a remote one takes milliseconds. */
  private final Map<Location, Optional<FileStatus>> statuses = new ConcurrentHashMap<>();

  SwapPlan(FileSystem files, WorkFolders work) {
    this.files = files;
    this.work = work;
  }

  void createFolder(Location folder) throws IOException {
    if (newFolders.contains(folder)) {
      return;
    }
    Optional<FileStatus> status = status(folder);
    if (status.isEmpty()) {
      createFolder(folder.parent());
      newFolders.add(folder);
    } else if (!status.get().isFolder()) {
      throw new NotDirectoryException(folder.toString());
    }
  }

  /** Merges a staging folder's files and subfolders into a folder. */
  void addStaged(Location staged, Location folder) throws IOException {
    targets.add(folder);
    merge(staged, folder);
  }

  private void merge(Location staged, Location folder) throws IOException {
    createFolder(folder);
    List<FileStatus> entries = files.list(staged);
    if (folder.isRemote()) {
      Parallel.each(entries, true, entry -> status(folder.child(entry.name())));
    }
    for (FileStatus entry : entries) {
      if (entry.isFolder()) {
        merge(entry.location(), folder.child(entry.name()));
      } else {
        arrivals.put(freeName(folder.child(entry.name())), new Arrival(entry.location(), true));
      }
    }
  }

  /** Lets a file or folder leave its place, to arrive somewhere by a later call. */
  void lift(Location source) {
    departures.add(source);
  }

  void addLifted(Location source, Location folder) throws IOException {
    createFolder(folder);
    arrivals.put(freeName(folder.child(source.name())), new Arrival(source, false));
  }

  /** Puts something that is staged or lifted at exactly the given place. */
  void place(Location source, boolean staged, Location target) throws IOException {
    if (status(target).isPresent()) {
      throw new FileAlreadyExistsException(target.toString());
    }
    if (staged) {
      Syncs.foldersFrom(files, source);
    }
    createFolder(target.parent());
    arrivals.put(target, new Arrival(source, staged));
  }

  /**
   * Empties a folder. As in Hive, hidden files stay unless told otherwise, but for Hadoop's
   * checksums, which would be wrong for new files of the same names.
   */
  void clear(Location folder, boolean hiddenToo, Discard discard) throws IOException {
    if (!below(folder, targets).isEmpty()) {
      throw NESTED_TARGETS.of(folder);
    }
    forgetBelow(folder);
    if (hasDeparted(folder) || !files.exists(folder)) {
      return;
    }
    if (!files.isFolder(folder)) {
      throw new NotDirectoryException(folder.toString());
    }
    for (FileStatus entry : files.list(folder)) {
      boolean stays = !hiddenToo && entry.location().isHidden() && !entry.name().endsWith(".crc");
      if (!stays && !entry.location().isReserved()) {
        depart(entry.location(), discard);
      }
    }
  }

  void remove(Location location, Discard discard) throws IOException {
    forgetBelow(location);
    arrivals.remove(location);
    newFolders.remove(location);
    if (files.exists(location)) {
      depart(location, discard);
    }
  }

  /** Removes the folders between a removed one and its table's that are left with nothing. */
  void removeEmptyParents(Location removed, Location table) {
    for (Location folder = removed.parent();
        table.contains(folder) && !folder.equals(table);
        folder = folder.parent()) {
      removeIfEmptied(folder);
    }
  }

  void removeIfEmptied(Location folder) {
    emptied.add(folder);
  }

  /** Gives the reason an entry in the trash even if no file leaves for it. */
  void record(Discard discard) {
    if (discard.isKept()) {
      discards.computeIfAbsent(discard, _ -> new ArrayList<>());
    }
  }

  Journal toJournal(Trash trash, Instant now) throws IOException {
    for (Location folder : emptied.descendingSet()) {
      if (files.isFolder(folder)
          && !receives(folder)
          && files.list(folder).stream().allMatch(entry -> departures.contains(entry.location()))) {
        departures.add(folder);
      }
    }
    for (Location folder : work.all()) {
      Optional<Location> around = outermostDeparture(folder);
      if (around.isPresent()) {
        throw NESTED_TARGETS.of(around.get().parent());
      }
    }
    Map<Location, Location> asides = new HashMap<>();
    List<Rename> out = new ArrayList<>();
    // Deepest first, so that what leaves a folder for its own reason does so before the folder.
    for (Location from : departures.descendingSet()) {
      Location aside = work.newNameNear(outermostDeparture(from).orElseThrow().parent());
      asides.put(from, aside);
      out.add(new Rename(from, aside));
    }
    List<Rename> in = new ArrayList<>();
    arrivals.forEach(
        (to, arrival) ->
            in.add(
                new Rename(
                    arrival.staged() ? arrival.from() : requireNonNull(asides.get(arrival.from())),
                    to)));
    List<Rename> disposals = new ArrayList<>();
    List<TrashEntry> entries = new ArrayList<>();
    for (Map.Entry<Discard, List<Location>> entry : discards.entrySet()) {
      Discard discard = entry.getKey();
      String id = Trash.newId(now);
      List<Item> items = keep(entry.getValue(), asides, trash, id);
      items.forEach(
          item ->
              disposals.add(new Rename(requireNonNull(asides.get(item.original())), item.kept())));
      entries.add(
          new TrashEntry(id, now, discard.cause(), discard.table(), discard.partitions(), items));
    }
    return new Journal(out, List.copyOf(newFolders), in, disposals, entries);
  }

  /** Finds each location a place in the trash of its device, with its siblings beside it. */
  private static List<Item> keep(
      List<Location> originals, Map<Location, Location> asides, Trash trash, String id)
      throws IOException {
    Map<Location, Location> trashByWorkFolder = new HashMap<>();
    Map<Location, Integer> numberByParent = new HashMap<>();
    List<Item> items = new ArrayList<>();
    for (Location original : originals) {
      Location workFolder = requireNonNull(asides.get(original)).parent();
      Location trashFolder = trashByWorkFolder.get(workFolder);
      if (trashFolder == null) {
        trashFolder = trash.folderFor(workFolder.parent());
        trashByWorkFolder.put(workFolder, trashFolder);
      }
      int number = numberByParent.computeIfAbsent(original.parent(), _ -> numberByParent.size());
      items.add(new Item(original, trashFolder.child(id + "/" + number + "/" + original.name())));
    }
    return items;
  }

  private void depart(Location location, Discard discard) {
    if (departures.add(location) && discard.isKept()) {
      discards.computeIfAbsent(discard, _ -> new ArrayList<>()).add(location);
    }
  }

  private void forgetBelow(Location folder) {
    below(folder, arrivals.navigableKeySet()).clear();
    below(folder, newFolders).clear();
  }

  private boolean receives(Location folder) {
    return !below(folder, arrivals.navigableKeySet()).isEmpty()
        || !below(folder, newFolders).isEmpty();
  }

  private static Set<Location> below(Location folder, NavigableSet<Location> locations) {
    // '0' is the character after '/'; a name that only starts like the folder's sorts in between.
    Location end = folder.withPath(folder.path() + "0");
    return Sets.filter(locations.subSet(folder, false, end, false), folder::contains);
  }

  private Location freeName(Location wanted) throws IOException {
    return CopyNames.firstFree(
        wanted, name -> newFolders.contains(name) || status(name).isPresent());
  }

  /** What would be at a location after the actions so far, new folders aside. */
  private Optional<FileStatus> status(Location location) throws IOException {
    for (Location above = location; !above.isRoot(); above = above.parent()) {
      Arrival arrival = arrivals.get(above);
      if (arrival != null) {
        return files.status(arrival.from().child(above.relativize(location)));
      }
    }
    if (hasDeparted(location) || newFolders.contains(location.parent())) {
      return Optional.empty();
    }
    Optional<FileStatus> status = statuses.get(location);
    if (status == null) {
      status = files.status(location);
      statuses.put(location, status);
    }
    return status;
  }

  private boolean hasDeparted(Location location) {
    return outermostDeparture(location).isPresent();
  }

  private Optional<Location> outermostDeparture(Location location) {
    Optional<Location> outermost = Optional.empty();
    for (Location above = location; !above.isRoot(); above = above.parent()) {
      if (departures.contains(above)) {
        outermost = Optional.of(above);
      }
    }
    return outermost;
  }
}
