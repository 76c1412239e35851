package dev.skep.metastore.mapping;

import static com.google.common.base.Strings.emptyToNull;
import static com.google.common.base.Strings.nullToEmpty;
import static dev.skep.metastore.mapping.Structs.orEmpty;
import static java.util.Objects.requireNonNullElse;

import dev.skep.catalog.Storage;
import dev.skep.catalog.Table.Kind;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.catalog.json.CatalogDocuments;
import dev.skep.catalog.json.Document;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/** Tables and views as the metastore's structs. Their constraints are structs of their own. */
public record TableStructs(Locations locations) {
  public static final String MANAGED_TYPE = "MANAGED_TABLE";
  public static final String EXTERNAL_TYPE = "EXTERNAL_TABLE";
  public static final String VIEW_TYPE = "VIRTUAL_VIEW";
  public static final String EXTERNAL = "EXTERNAL";
  public static final String TRANSLATED = "TRANSLATED_TO_EXTERNAL";
  public static final String PURGE = "external.table.purge";

  /** What Hive 4 sets in place of making a table managed, unless it is transactional. */
  private static final List<String> TRANSLATION = List.of(EXTERNAL, TRANSLATED, PURGE);

  private static final String INDEXES = "skep.indexes";
  private static final String VIEW_DATABASE = "skep.view.database";

  public static TableName nameOf(Table struct) {
    return new TableName(nullToEmpty(struct.getDbName()), nullToEmpty(struct.getTableName()));
  }

  public static String typeOf(Kind kind) {
    return switch (kind) {
      case MANAGED -> MANAGED_TYPE;
      case EXTERNAL -> EXTERNAL_TYPE;
      case VIEW -> VIEW_TYPE;
    };
  }

  public dev.skep.catalog.Table record(Table struct) {
    Kind kind = kindOf(struct);
    Map<String, String> properties = Structs.properties(struct.getParameters());
    if (isTranslated(struct)) {
      TRANSLATION.forEach(properties::remove);
    } else if (kind == Kind.EXTERNAL) {
      properties.put(EXTERNAL, "TRUE");
    }
    String indexes = properties.remove(INDEXES);
    String viewDatabase = properties.remove(VIEW_DATABASE);
    properties.remove(dev.skep.catalog.Table.UNSUPPORTED);
    ForeignTables.describe(struct)
        .ifPresent(feature -> properties.put(dev.skep.catalog.Table.UNSUPPORTED, feature));
    return new dev.skep.catalog.Table(
        nameOf(struct),
        kind,
        Columns.columns(struct.isSetSd() ? struct.getSd().getCols() : null),
        Columns.columns(struct.getPartitionKeys()),
        kind == Kind.VIEW ? Storage.NONE : new Descriptors(locations).storage(struct.getSd()),
        properties,
        List.of(),
        indexes == null
            ? List.of()
            : Document.parse(indexes).each(INDEXES, CatalogDocuments::index),
        kind == Kind.VIEW ? view(struct, viewDatabase) : null,
        false,
        Structs.owner(struct.getOwner(), struct.getOwnerType()),
        Instant.ofEpochSecond(struct.getCreateTime()));
  }

  /** What the record has no place for is taken from the earlier struct, which may be blank. */
  public Table struct(dev.skep.catalog.Table table, Table earlier) {
    Table struct = earlier.deepCopy();
    struct.setDbName(table.name().database());
    struct.setTableName(table.name().name());
    struct.setOwner(emptyToNull(table.owner().name()));
    struct.setOwnerType(Structs.typeOf(table.owner()));
    struct.setCreateTime(Structs.seconds(table.createdAt()));
    struct.setPartitionKeys(Columns.fields(table.partitionColumns(), earlier.getPartitionKeys()));
    struct.setSd(
        new Descriptors(locations).descriptor(table.storage(), table.columns(), earlier.getSd()));
    struct.setTableType(typeOf(table.kind()));
    Map<String, String> parameters = new HashMap<>(table.properties());
    parameters.remove(dev.skep.catalog.Table.UNSUPPORTED);
    if (table.kind() == Kind.MANAGED && isTranslated(earlier)) {
      struct.setTableType(EXTERNAL_TYPE);
      parameters.putIfAbsent(PURGE, "TRUE");
      parameters.put(EXTERNAL, "TRUE");
      parameters.put(TRANSLATED, "TRUE");
    } else if (table.kind() == Kind.EXTERNAL) {
      // The metastore goes by this parameter, and Hive 2 only by its upper-case value.
      parameters.put(EXTERNAL, "TRUE");
    }
    if (!table.indexes().isEmpty()) {
      parameters.put(
          INDEXES,
          new Document().putEach(INDEXES, table.indexes(), CatalogDocuments::of).toString());
    }
    View view = table.view();
    if (view != null) {
      struct.setViewOriginalText(view.originalText());
      struct.setViewExpandedText(view.expandedText());
      if (!view.database().equals(table.name().database())) {
        parameters.put(VIEW_DATABASE, view.database());
      }
    }
    struct.setParameters(parameters);
    return struct;
  }

  private static Kind kindOf(Table struct) {
    if (VIEW_TYPE.equals(struct.getTableType())) {
      return Kind.VIEW;
    }
    boolean external = EXTERNAL_TYPE.equals(struct.getTableType()) || isSet(struct, EXTERNAL);
    return external && !isTranslated(struct) ? Kind.EXTERNAL : Kind.MANAGED;
  }

  private static View view(Table struct, @Nullable String database) {
    String original = nullToEmpty(struct.getViewOriginalText());
    return new View(
        original,
        requireNonNullElse(struct.getViewExpandedText(), original),
        requireNonNullElse(database, nameOf(struct).database()));
  }

  private static boolean isTranslated(Table struct) {
    return TRANSLATION.stream().allMatch(parameter -> isSet(struct, parameter));
  }

  static boolean isSet(Table struct, String parameter) {
    return Boolean.parseBoolean(orEmpty(struct.getParameters()).get(parameter));
  }
}
