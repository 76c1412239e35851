package dev.skep.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.json.Document;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The renames of one commit, written down before {@link Swap} makes the first.
 *
 * <p>They come in two phases: first all that leaves its place moves into a work folder, then all
 * that arrives moves out of one. So one end of every rename is a name that only this commit uses,
 * and what lies under that name proves how far the rename came.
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

  /** The same renames, for work folders that have been given other names. */
  Journal relocated(UnaryOperator<Location> newName) {
    return new Journal(
        departures.stream()
            .map(rename -> new Rename(rename.from(), newName.apply(rename.to())))
            .toList(),
        folders,
        arrivals.stream()
            .map(rename -> new Rename(newName.apply(rename.from()), rename.to()))
            .toList(),
        disposals,
        trashEntries);
  }
}
