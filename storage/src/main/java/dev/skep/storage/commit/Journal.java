package dev.skep.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.json.Document;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.Trash;
import dev.skep.storage.trash.TrashEntry;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The renames of one commit, written down before the first is made.
 *
 * <p>They come in two phases: first all that leaves its place moves into a work folder, then all
 * that arrives moves out of one. So one end of every rename is a name that only this commit uses,
 * and whether that name exists proves whether the rename was made. A marker tells which phase was
 * reached, since a name that the second phase empties may be one that the first fills.
 *
 * @param folders the folders that the second phase creates, parents first
 * @param disposals after the commit, from a work folder to the trash
 */
record Journal(
    List<Rename> departures,
    List<Location> folders,
    List<Rename> arrivals,
    List<Rename> disposals,
    List<TrashEntry> trashEntries) {

  private static final String FILE = "journal.json";
  private static final String MARKER = "departed";

  record Rename(Location from, Location to) {
    static Rename of(Document document) {
      return new Rename(Location.parse(document.text("from")), Location.parse(document.text("to")));
    }

    Document toDocument() {
      return new Document().put("from", from).put("to", to);
    }
  }

  static Optional<Journal> read(FileSystem files, Location workFolder) throws IOException {
    if (!files.exists(workFolder.child(FILE))) {
      return Optional.empty();
    }
    try (InputStream in = files.read(workFolder.child(FILE))) {
      Document document = Document.parse(new String(in.readAllBytes(), UTF_8));
      return Optional.of(
          new Journal(
              document.each("departures", Rename::of),
              document.texts("folders").stream().map(Location::parse).toList(),
              document.each("arrivals", Rename::of),
              document.each("disposals", Rename::of),
              document.each("trash", TrashEntry::of)));
    } catch (IllegalArgumentException e) {
      throw new IOException(workFolder.child(FILE) + " is damaged: " + e.getMessage(), e);
    }
  }

  void write(FileSystem files, Location workFolder) throws IOException {
    Document document =
        new Document()
            .putEach("departures", departures, Rename::toDocument)
            .put("folders", folders)
            .putEach("arrivals", arrivals, Rename::toDocument)
            .putEach("disposals", disposals, Rename::toDocument)
            .putEach("trash", trashEntries, TrashEntry::toDocument);
    try (OutputStream out = files.create(workFolder.child(FILE))) {
      out.write(document.toString().getBytes(UTF_8));
    }
    Syncs.all(files, List.of(workFolder.child(FILE), workFolder, workFolder.parent()));
  }

  void swap(FileSystem files, Location workFolder) throws IOException {
    for (Rename departure : departures) {
      files.rename(departure.from(), departure.to());
    }
    files.createFolder(workFolder.child(MARKER));
    arrive(files);
  }

  /** The second phase, which is the whole of a commit from which nothing departs. */
  void arrive(FileSystem files) throws IOException {
    for (Location folder : folders) {
      files.createFolder(folder);
    }
    for (Rename arrival : arrivals) {
      files.rename(arrival.from(), arrival.to());
    }
    // A missing folder reads as an empty one, so a new folder alone is not worth a sync.
    if (!departures.isEmpty() || !arrivals.isEmpty()) {
      syncChangedFolders(files);
    }
  }

  /** Puts back whatever {@link #swap} has moved. It may itself be interrupted and run again. */
  void undo(FileSystem files, Location workFolder) throws IOException {
    if (files.exists(workFolder.child(MARKER))) {
      undoArrivals(files);
      files.delete(workFolder.child(MARKER));
    }
    for (Rename departure : departures.reversed()) {
      if (files.exists(departure.to())) {
        // Someone may have used the name since the crash, and neither file may be lost.
        files.createFolder(departure.from().parent());
        files.rename(departure.to(), CopyNames.firstFree(departure.from(), files::exists));
      }
    }
    syncChangedFolders(files);
  }

  void undoArrivals(FileSystem files) throws IOException {
    for (Rename arrival : arrivals.reversed()) {
      if (!files.exists(arrival.from()) && files.exists(arrival.to())) {
        files.rename(arrival.to(), arrival.from());
      }
    }
    for (Location folder : folders.reversed()) {
      if (files.isFolder(folder) && files.list(folder).isEmpty()) {
        files.delete(folder);
      }
    }
  }

  /** Moves what the commit replaced to the trash. It may be interrupted and run again. */
  void dispose(FileSystem files, Trash trash) throws IOException {
    for (TrashEntry entry : trashEntries) {
      trash.describe(entry);
    }
    for (Rename disposal : disposals) {
      if (files.exists(disposal.from()) && !files.exists(disposal.to())) {
        files.createFolder(disposal.to().parent());
        files.rename(disposal.from(), disposal.to());
      }
    }
  }

  private void syncChangedFolders(FileSystem files) throws IOException {
    Set<Location> changed = new LinkedHashSet<>();
    departures.forEach(departure -> changed.add(departure.from().parent()));
    folders.forEach(folder -> changed.add(folder.parent()));
    arrivals.forEach(arrival -> changed.add(arrival.to().parent()));
    Set<Location> existing = new LinkedHashSet<>();
    for (Location folder : changed) {
      if (files.exists(folder)) {
        existing.add(folder);
      }
    }
    Syncs.all(files, existing);
  }
}
