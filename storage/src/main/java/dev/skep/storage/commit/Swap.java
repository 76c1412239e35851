package dev.skep.storage.commit;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.io.ByteSource;
import dev.skep.storage.commit.Journal.Rename;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import dev.skep.storage.trash.TrashEntry;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Makes, undoes or finishes the renames of a journal.
 *
 * <p>On an object store a rename that was cut short leaves each file at one end or at both, and
 * never in part. So undoing or finishing goes file by file: it moves what the other end lacks, and
 * deletes what that has already. Either may itself be cut short and run again.
 *
 * <p>The locks are checked before each step, as a session that has lost them counts as dead, and
 * another may be undoing its write.
 */
final class Swap {
  /**
   * Tells the second phase from the first, which may empty the very names that the second fills.
   */
  private static final String MARKER = "departed";

  private static final Comparator<Long> TOP_DOWN = Comparator.naturalOrder();
  private static final Comparator<Long> BOTTOM_UP = Comparator.reverseOrder();

  /** What becomes of a file whose place holds another, which is somebody else's. */
  private enum IfTaken {
    STAYS,
    GETS_COPY_NAME
  }

  private final Warehouse warehouse;
  private final FileSystem files;
  private final Journal journal;

  Swap(Warehouse warehouse, Journal journal) {
    this.warehouse = warehouse;
    this.journal = journal;
    files = warehouse.files();
  }

  void run(Location workFolder) throws IOException {
    inWaves(journal.departures(), Rename::from, BOTTOM_UP, this::rename);
    files.createFolder(workFolder.child(MARKER));
    arrive();
  }

  /** The second phase, which is the whole of a commit from which nothing departs. */
  void arrive() throws IOException {
    inWaves(journal.folders(), folder -> folder, TOP_DOWN, files::createFolder);
    inWaves(journal.arrivals(), Rename::to, TOP_DOWN, this::rename);
    // A missing folder reads as an empty one, so a new folder alone is not worth a sync.
    if (!journal.departures().isEmpty() || !journal.arrivals().isEmpty()) {
      syncChangedFolders();
    }
  }

  /** Puts back whatever {@link #run} has moved. */
  void undo(Location workFolder) throws IOException {
    if (files.exists(workFolder.child(MARKER))) {
      undoArrivals();
      delete(workFolder.child(MARKER));
    }
    inWaves(
        journal.departures(),
        Rename::from,
        TOP_DOWN,
        departure -> moveRest(departure.to(), departure.from(), IfTaken.STAYS));
    // Someone may have used a name since the crash, and neither file may be lost. These go last and
    // one by one, so that no two files choose the same name.
    for (Rename departure : stillAside()) {
      moveRest(departure.to(), departure.from(), IfTaken.GETS_COPY_NAME);
    }
    syncChangedFolders();
  }

  private List<Rename> stillAside() throws IOException {
    return Parallel.map(
            journal.departures().reversed(),
            journal.departures().stream().anyMatch(departure -> departure.to().isRemote()),
            departure -> files.status(departure.to()).map(_ -> departure))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  void undoArrivals() throws IOException {
    inWaves(
        journal.arrivals(),
        Rename::to,
        BOTTOM_UP,
        arrival -> moveRest(arrival.to(), arrival.from(), IfTaken.STAYS));
    inWaves(journal.folders(), folder -> folder, BOTTOM_UP, this::deleteIfEmpty);
  }

  /** Moves what the commit replaced to the trash. */
  void dispose() throws IOException {
    for (TrashEntry entry : journal.trashEntries()) {
      warehouse.trash().describe(entry);
    }
    inWaves(
        journal.disposals(),
        Rename::to,
        TOP_DOWN,
        disposal -> moveRest(disposal.from(), disposal.to(), IfTaken.STAYS));
    syncTrash();
  }

  /** Places of one depth cannot hold each other, so their steps may be taken side by side. */
  private <T> void inWaves(
      List<T> items, Function<T, Location> place, Comparator<Long> order, Parallel.Step<T> step)
      throws IOException {
    TreeMap<Long, List<T>> waves =
        items.stream()
            .collect(
                groupingBy(item -> depth(place.apply(item)), () -> new TreeMap<>(order), toList()));
    for (List<T> wave : waves.values()) {
      Parallel.each(wave, place.apply(wave.getFirst()).isRemote(), step);
    }
  }

  private static long depth(Location location) {
    return location.path().chars().filter(character -> character == '/').count();
  }

  private void rename(Rename rename) throws IOException {
    warehouse.locks().checkHeld();
    files.rename(rename.from(), rename.to());
  }

  private void delete(Location location) throws IOException {
    warehouse.locks().checkHeld();
    files.delete(location);
  }

  /** Moves whatever lies at the source, however far a rename in either direction has come. */
  private void moveRest(Location from, Location to, IfTaken ifTaken) throws IOException {
    Optional<FileStatus> source = files.status(from);
    if (source.isEmpty()) {
      return;
    }
    boolean inParts = !files.renamesAtomically(from);
    if (inParts && source.get().isFolder() && files.isFolder(to)) {
      List<FileStatus> children = files.list(from);
      Parallel.each(
          children,
          from.isRemote()
              && ifTaken == IfTaken.STAYS
              && children.stream().noneMatch(FileStatus::isFolder),
          child -> moveRest(child.location(), to.child(child.name()), ifTaken));
      deleteIfEmpty(from);
      return;
    }
    CopyNames.Taken taken = name -> files.exists(name) && !(inParts && isCopy(source.get(), name));
    if (ifTaken == IfTaken.STAYS && taken.test(to)) {
      return;
    }
    Location target = ifTaken == IfTaken.STAYS ? to : CopyNames.firstFree(to, taken);
    if (files.exists(target)) {
      delete(from);
    } else {
      files.createFolder(target.parent());
      rename(new Rename(from, target));
    }
  }

  /** Only the files that were on their way lie at both ends, so few are ever compared. */
  private boolean isCopy(FileStatus file, Location other) throws IOException {
    return !file.isFolder()
        && files
            .status(other)
            .filter(copy -> !copy.isFolder() && copy.size() == file.size())
            .isPresent()
        && contents(file.location()).contentEquals(contents(other));
  }

  private ByteSource contents(Location file) {
    return new ByteSource() {
      @Override
      public InputStream openStream() throws IOException {
        return files.read(file);
      }
    };
  }

  private void deleteIfEmpty(Location folder) throws IOException {
    if (files.isFolder(folder) && files.list(folder).isEmpty()) {
      delete(folder);
    }
  }

  private void syncChangedFolders() throws IOException {
    Set<Location> changed = new LinkedHashSet<>();
    journal.departures().forEach(departure -> changed.add(departure.from().parent()));
    journal.folders().forEach(folder -> changed.add(folder.parent()));
    journal.arrivals().forEach(arrival -> changed.add(arrival.to().parent()));
    sync(changed);
  }

  /** The journal is deleted next, and then nothing else knows where the old files are. */
  private void syncTrash() throws IOException {
    List<Location> changed = new ArrayList<>();
    journal.disposals().forEach(disposal -> changed.add(disposal.to().parent()));
    for (TrashEntry entry : journal.trashEntries()) {
      changed.addAll(warehouse.trash().descriptionsOf(entry));
    }
    Set<Location> withParents = new LinkedHashSet<>();
    for (Location location : changed) {
      Location entry = location.parent();
      withParents.addAll(List.of(location, entry, entry.parent()));
    }
    sync(withParents);
  }

  private void sync(Set<Location> changed) throws IOException {
    Set<Location> existing = new LinkedHashSet<>();
    for (Location folder : changed) {
      if (!folder.isRemote() && files.exists(folder)) {
        existing.add(folder);
      }
    }
    Syncs.all(files, existing);
  }
}
