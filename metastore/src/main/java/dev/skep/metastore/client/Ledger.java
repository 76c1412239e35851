package dev.skep.metastore.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Owner;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.catalog.json.Document;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.PrimitiveType;
import dev.skep.metastore.mapping.Locations;
import dev.skep.metastore.mapping.Structs;
import dev.skep.metastore.mapping.TableStructs;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished writes. Each is a view in a database of Skep's own, since a view has no folder,
 * and one call creates, changes or drops it with all its parameters.
 */
record Ledger(
    Connection connection, Shelves shelves, Locations locations, String database, String user) {
  private static final String PREFIX = "commit_";
  private static final String POINTER = "pointer";
  private static final String STEPS = "steps";
  private static final String IS_WHOLE = "whole";
  private static final String OUTCOME = "outcome";

  /**
   * What is known of one write.
   *
   * @param pointer its pointer, unless it changes only the catalog
   * @param steps the steps that may have been made, as {@link Step#encode} gives them, or empty
   * @param isWhole whether no step is to follow these, so that the last one is its commit
   * @param outcome what its pointer becomes once that is made
   */
  record Entry(
      String id,
      @Nullable CommitPointer pointer,
      String steps,
      boolean isWhole,
      @Nullable CommitPointer outcome) {
    /** A write that is not changing the metastore just now. */
    static Entry atRest(String id, @Nullable CommitPointer pointer) {
      return new Entry(id, pointer, "", false, null);
    }
  }

  List<Entry> all() {
    return shelves.tables().structs(database).stream()
        .filter(view -> requireNonNull(view.getTableName()).startsWith(PREFIX))
        .map(Ledger::entry)
        .sorted(Comparator.comparing(Entry::id))
        .toList();
  }

  Optional<Entry> find(String id) {
    return shelves.tables().struct(nameOf(id)).map(Ledger::entry);
  }

  /** An entry that tells nothing is removed. */
  void put(Entry entry) {
    Optional<StoredTable> old =
        shelves.tables().struct(nameOf(entry.id())).map(view -> new StoredTable(view, List.of()));
    if (entry.pointer() == null && entry.steps().isEmpty()) {
      old.ifPresent(view -> shelves.tables().drop(List.of(view)));
    } else if (old.isPresent()) {
      shelves.tables().replace(List.of(old.get()), List.of(view(entry)));
    } else {
      createDatabaseIfMissing();
      shelves.tables().create(List.of(view(entry)));
    }
  }

  TableName nameOf(String id) {
    return new TableName(database, PREFIX + id);
  }

  private void createDatabaseIfMissing() {
    if (shelves.databases().find(database).isPresent()) {
      return;
    }
    Database struct =
        new Database(database, "Skep's record of its unfinished writes", null, Map.of());
    try {
      connection.change(
          "create the database " + database + ", which skep.metastore.database names",
          client -> client.create_database(struct));
    } catch (SkepException e) {
      // Another session may have been first.
      if (shelves.databases().find(database).isEmpty()) {
        throw e;
      }
    }
  }

  private StoredTable view(Entry entry) {
    Map<String, String> parameters = new HashMap<>();
    parameters.put("id", entry.id());
    if (!entry.steps().isEmpty()) {
      parameters.put(STEPS, entry.steps());
      parameters.put(IS_WHOLE, Boolean.toString(entry.isWhole()));
    }
    if (entry.pointer() != null) {
      parameters.put(POINTER, text(entry.pointer()));
    }
    if (entry.outcome() != null) {
      parameters.put(OUTCOME, text(entry.outcome()));
    }
    String query = "SELECT 'unfinished' AS state";
    return new StoredTable(
        new TableStructs(locations)
            .struct(
                dev.skep.catalog.Table.of(
                        nameOf(entry.id()),
                        List.of(new TableColumn("state", PrimitiveType.STRING)),
                        Owner.user(user),
                        Instant.EPOCH)
                    .withView(new View(query, query, database))
                    .withProperties(parameters),
                new Table()),
        List.of());
  }

  private static Entry entry(Table view) {
    Map<String, String> parameters = Structs.orEmpty(view.getParameters());
    return new Entry(
        requireNonNull(parameters.get("id")),
        pointer(parameters.get(POINTER)),
        parameters.getOrDefault(STEPS, ""),
        Boolean.parseBoolean(parameters.get(IS_WHOLE)),
        pointer(parameters.get(OUTCOME)));
  }

  /** In Base64, as many metastores keep their parameters in Latin-1. */
  private static String text(CommitPointer pointer) {
    return Base64.getEncoder()
        .encodeToString(CatalogDocuments.of(pointer).toString().getBytes(UTF_8));
  }

  private static @Nullable CommitPointer pointer(@Nullable String text) {
    return text == null
        ? null
        : CatalogDocuments.commitPointer(
            Document.parse(new String(Base64.getDecoder().decode(text), UTF_8)));
  }
}
