package dev.skep.catalog.json;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Bucketing.SortColumn;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Database;
import dev.skep.catalog.Index;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The catalog's records as JSON. The field names are part of the warehouse's format. */
public final class CatalogDocuments {
  private CatalogDocuments() {}

  public static Document of(Database database) {
    return new Document()
        .put("name", database.name())
        .put("comment", database.comment())
        .put("location", database.location())
        .put("managedLocation", database.managedLocation())
        .put("properties", database.properties())
        .put("owner", of(database.owner()))
        .put("createdAt", database.createdAt().getEpochSecond());
  }

  public static Document of(Table table) {
    View view = table.view();
    return of(table.name())
        .put("kind", table.kind().name())
        .putEach("columns", table.columns(), CatalogDocuments::of)
        .putEach("partitionColumns", table.partitionColumns(), CatalogDocuments::of)
        .put("storage", of(table.storage()))
        .put("properties", table.properties())
        .putEach("constraints", table.constraints(), CatalogDocuments::of)
        .putEach("indexes", table.indexes(), CatalogDocuments::of)
        .put("view", view == null ? null : of(view))
        .put("owner", of(table.owner()))
        .put("createdAt", table.createdAt().getEpochSecond());
  }

  public static Document of(Partition partition) {
    return new Document()
        .put("values", partition.values())
        .putEach("columns", partition.columns(), CatalogDocuments::of)
        .put("storage", of(partition.storage()))
        .put("properties", partition.properties())
        .put("createdAt", partition.createdAt().getEpochSecond());
  }

  public static Document of(StoredFunction function) {
    return new Document()
        .put("database", function.database())
        .put("name", function.name())
        .put("className", function.className())
        .putEach(
            "resources",
            function.resources(),
            resource -> new Document().put("kind", resource.kind()).put("uri", resource.uri()));
  }

  public static Document of(CommitPointer pointer) {
    return new Document()
        .put("id", pointer.id())
        .put("state", pointer.state().name())
        .put("folders", pointer.folders())
        .put("locks", pointer.locks());
  }

  public static Document of(TableColumn column) {
    return new Document()
        .put("name", column.name())
        .put("type", column.type().toString())
        .put(
            "spelledType",
            column.spelledType().equals(column.type()) ? null : column.spelledType().toString())
        .put("comment", column.comment());
  }

  public static Document of(Storage storage) {
    return new Document()
        .put("location", storage.location())
        .put("inputFormat", storage.format().inputFormat())
        .put("outputFormat", storage.format().outputFormat())
        .put("serde", storage.format().serde())
        .put("serdeProperties", storage.serdeProperties())
        .put(
            "bucketing",
            storage.bucketing().equals(Bucketing.NONE) ? null : of(storage.bucketing()))
        .put("skew", storage.skew().equals(Skew.NONE) ? null : of(storage.skew()));
  }

  private static Document of(TableName name) {
    return new Document().put("database", name.database()).put("name", name.name());
  }

  private static Document of(Owner owner) {
    return new Document().put("name", owner.name()).put("kind", owner.kind().name());
  }

  private static Document of(View view) {
    return new Document()
        .put("originalText", view.originalText())
        .put("expandedText", view.expandedText())
        .put("database", view.database());
  }

  private static Document of(Bucketing bucketing) {
    return new Document()
        .put("columns", bucketing.columns())
        .put("count", bucketing.count())
        .putEach(
            "sortedBy",
            bucketing.sortedBy(),
            key -> new Document().put("name", key.name()).put("ascending", key.ascending()));
  }

  private static Document of(Skew skew) {
    return new Document()
        .put("columns", skew.columns())
        .putEach("values", skew.values(), values -> new Document().put("values", values))
        .put("storedAsDirectories", skew.storedAsDirectories())
        .putEach(
            "locations",
            skew.locations().entrySet(),
            entry ->
                new Document().put("values", entry.getKey()).put("location", entry.getValue()));
  }

  private static Document of(Constraint constraint) {
    Constraint.Reference parent = constraint.references();
    return new Document()
        .put("name", constraint.name())
        .put("kind", constraint.kind().name())
        .put("columns", constraint.columns())
        .put("expression", constraint.expression())
        .put(
            "references",
            parent == null ? null : of(parent.table()).put("columns", parent.columns()))
        .put("enabled", constraint.enabled())
        .put("validated", constraint.validated())
        .put("rely", constraint.rely());
  }

  public static Document of(Index index) {
    return new Document()
        .put("name", index.name())
        .put("columns", index.columns())
        .put("handler", index.handler())
        .put("location", index.location())
        .put("comment", index.comment())
        .put("properties", index.properties());
  }

  public static Database database(Document document) {
    return new Database(
        document.text("name"),
        document.textOrNull("comment"),
        document.textOrNull("location"),
        document.textOrNull("managedLocation"),
        document.textMap("properties"),
        owner(document.child("owner")),
        createdAt(document));
  }

  public static Table table(Document document) {
    return new Table(
        tableName(document),
        Table.Kind.valueOf(document.text("kind")),
        document.each("columns", CatalogDocuments::column),
        document.each("partitionColumns", CatalogDocuments::column),
        storage(document.child("storage")),
        document.textMap("properties"),
        document.each("constraints", CatalogDocuments::constraint),
        document.each("indexes", CatalogDocuments::index),
        document.findChild("view").map(CatalogDocuments::view).orElse(null),
        false,
        owner(document.child("owner")),
        createdAt(document));
  }

  public static Partition partition(Document document) {
    return new Partition(
        document.texts("values"),
        document.each("columns", CatalogDocuments::column),
        storage(document.child("storage")),
        document.textMap("properties"),
        createdAt(document));
  }

  public static StoredFunction function(Document document) {
    return new StoredFunction(
        document.text("database"),
        document.text("name"),
        document.text("className"),
        document.each(
            "resources",
            resource -> new StoredFunction.Resource(resource.text("kind"), resource.text("uri"))));
  }

  public static CommitPointer commitPointer(Document document) {
    return new CommitPointer(
        document.text("id"),
        CommitPointer.State.valueOf(document.text("state")),
        document.texts("folders"),
        document.texts("locks"));
  }

  public static TableColumn column(Document document) {
    Type type = Types.parse(document.text("type"));
    String spelled = document.textOrNull("spelledType");
    return new TableColumn(
        document.text("name"),
        type,
        spelled == null ? type : Types.parse(spelled),
        document.textOrNull("comment"));
  }

  public static Storage storage(Document document) {
    return new Storage(
        document.text("location"),
        new StorageFormat(
            document.text("inputFormat"), document.text("outputFormat"), document.text("serde")),
        document.textMap("serdeProperties"),
        document.findChild("bucketing").map(CatalogDocuments::bucketing).orElse(Bucketing.NONE),
        document.findChild("skew").map(CatalogDocuments::skew).orElse(Skew.NONE));
  }

  private static TableName tableName(Document document) {
    return new TableName(document.text("database"), document.text("name"));
  }

  private static Owner owner(Document document) {
    return new Owner(document.text("name"), Owner.Kind.valueOf(document.text("kind")));
  }

  private static Instant createdAt(Document document) {
    return Instant.ofEpochSecond(document.number("createdAt"));
  }

  private static View view(Document document) {
    return new View(
        document.text("originalText"), document.text("expandedText"), document.text("database"));
  }

  private static Bucketing bucketing(Document document) {
    return new Bucketing(
        document.texts("columns"),
        Math.toIntExact(document.number("count")),
        document.each("sortedBy", key -> new SortColumn(key.text("name"), key.flag("ascending"))));
  }

  private static Skew skew(Document document) {
    Map<List<String>, String> locations = new LinkedHashMap<>();
    for (Document entry : document.each("locations", entry -> entry)) {
      locations.put(entry.texts("values"), entry.text("location"));
    }
    return new Skew(
        document.texts("columns"),
        document.each("values", entry -> entry.texts("values")),
        document.flag("storedAsDirectories"),
        locations);
  }

  private static Constraint constraint(Document document) {
    return new Constraint(
        document.text("name"),
        Constraint.Kind.valueOf(document.text("kind")),
        document.texts("columns"),
        document.textOrNull("expression"),
        document
            .findChild("references")
            .map(parent -> new Constraint.Reference(tableName(parent), parent.texts("columns")))
            .orElse(null),
        document.flag("enabled"),
        document.flag("validated"),
        document.flag("rely"));
  }

  public static Index index(Document document) {
    return new Index(
        document.text("name"),
        document.texts("columns"),
        document.text("handler"),
        document.text("location"),
        document.textOrNull("comment"),
        document.textMap("properties"));
  }
}
