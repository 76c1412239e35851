package dev.skep.storage.trash;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.catalog.json.Document;
import dev.skep.storage.fs.Location;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one statement took from one table, or from folders that it knew as no table's.
 *
 * @param table the table as it was, if there was one
 * @param partitions the partitions concerned, as they were
 */
public record TrashEntry(
    String id,
    Instant time,
    Cause cause,
    @Nullable Table table,
    List<Partition> partitions,
    List<Item> items) {

  /** How the data came to be in the trash. */
  public enum Cause {
    DROP_TABLE,
    DROP_PARTITION,
    OVERWRITE,
    TRUNCATE,
    REMOVE
  }

  /** A file or folder: where it was, and where it is kept, at {@code <trash>/<id>/<n>/<name>}. */
  public record Item(Location original, Location kept) {
    /** The entry's folder in the trash of the item's device. */
    public Location entryFolder() {
      return kept.parent().parent();
    }
  }

  public TrashEntry {
    partitions = List.copyOf(partitions);
    items = List.copyOf(items);
  }

  public static TrashEntry of(Document document) {
    return new TrashEntry(
        document.text("id"),
        Instant.ofEpochMilli(document.number("time")),
        Cause.valueOf(document.text("cause")),
        document.findChild("table").map(CatalogDocuments::table).orElse(null),
        document.each("partitions", CatalogDocuments::partition),
        document.each(
            "items",
            item ->
                new Item(
                    Location.parse(item.text("original")), Location.parse(item.text("kept")))));
  }

  TrashEntry withItems(List<Item> newItems) {
    return new TrashEntry(id, time, cause, table, partitions, newItems);
  }

  public Document toDocument() {
    return new Document()
        .put("id", id)
        .put("time", time.toEpochMilli())
        .put("cause", cause)
        .put("table", table == null ? null : CatalogDocuments.of(table))
        .putEach("partitions", partitions, CatalogDocuments::of)
        .putEach(
            "items",
            items,
            item -> new Document().put("original", item.original()).put("kept", item.kept()));
  }
}
