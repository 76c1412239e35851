package dev.skep.session.access.guard;

import static dev.skep.catalog.access.Privilege.CREATE;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.catalog.access.Privilege.SELECT;
import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRules;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.Location;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.storage.trash.TrashEntry;
import dev.skep.syntax.tree.ConstraintDefinition;
import dev.skep.syntax.tree.Definition;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Checks the tables that a user who is no admin defines. It looks at the outcome and not at the
 * statement, since settings, LIKE and exports bring formats and properties too.
 */
public final class DefinitionChecks {
  /** The property that names a file to read, which needs a grant like any path. */
  static final String SCHEMA_URL = "avro.schema.url";

  /** Properties that name a folder, a class or another system, or whose rights a view has. */
  private static final Pattern FOR_ADMINS =
      Pattern.compile(
          String.join(
              "|",
              Partition.IS_ARCHIVED,
              Partition.ARCHIVING_LEVEL,
              Partition.ORIGINAL_LOCATION,
              Pattern.quote(ReadChecks.DEFINER),
              "storage_handler",
              "(hbase|fs|dfs|hadoop)\\..*",
              ".*\\.class"));

  private final Guard guard;
  private final StatementContext context;

  DefinitionChecks(Guard guard, StatementContext context) {
    this.guard = guard;
    this.context = context;
  }

  /** How a new table is stored. Call it before its SerDe has seen it. */
  public void checkStorage(Table table) {
    checkStorage(table.storage(), table.properties());
  }

  /** A new table's name and folder. */
  public void checkPlace(Table table) {
    if (!table.temporary()) {
      checkName(table.name());
      guard.paths().checkLinks(table, List.of());
      guard.paths().checkFree(Location.parse(table.storage().location()), table.name().database());
    }
  }

  /** A table, or a partition in the guise of one, before and after an ALTER. */
  public void checkChange(Table before, Table after) {
    if (!after.isView() && !Layout.of(before).equals(Layout.of(after))) {
      checkFormat(before.storage().format());
      checkFormat(after.storage().format());
    }
    if (before.isSet(AccessRules.PARTITION_LEVEL) != after.isSet(AccessRules.PARTITION_LEVEL)) {
      guard.tables().requireOwner(before);
    }
    checkProperties(before.properties(), after.properties());
    checkProperties(before.storage().serdeProperties(), after.storage().serdeProperties());
    Sets.difference(skewedFolders(after.storage()), skewedFolders(before.storage()))
        .forEach(guard.paths()::requireLocation);
  }

  /** An export that is to become a table, or to be added to one. */
  public void checkImport(Table table, boolean exists, List<Partition> partitions) {
    if (exists) {
      guard.tables().require(table, INSERT);
    } else {
      guard.tables().requireOnDatabase(table.name().database(), CREATE);
      checkStorage(table);
      checkPlace(table);
    }
    partitions.forEach(partition -> checkStorage(partition.storage(), Map.of()));
  }

  /** A dropped table that comes back with no files takes whatever lies in its folder by now. */
  public void checkRestoration(TrashEntry entry) {
    Table table = entry.table();
    if (table != null
        && !table.isView()
        && entry.cause() == TrashEntry.Cause.DROP_TABLE
        && (entry.items().isEmpty() || !table.ownsFiles())) {
      checkPlace(table);
    }
  }

  public void checkStorage(Storage storage, Map<String, String> properties) {
    checkFormat(storage.format());
    checkProperties(Map.of(), storage.serdeProperties());
    checkProperties(Map.of(), properties);
    skewedFolders(storage).forEach(guard.paths()::requireLocation);
  }

  /** A format that Skep does not know passes, as it fails by name when it is used. */
  public static void checkFormat(StorageFormat format) {
    if (StorageHandlers.ownsSerDe(format.serde())
        || (FileFormats.isSupported(format) && !FileFormats.isSelfContained(format))) {
      throw ADMIN_ONLY.of(
          "use the SerDe %s over %s, which reaches beyond a table's own files"
              .formatted(format.serde(), format.inputFormat()));
    }
  }

  private void checkProperties(Map<String, String> before, Map<String, String> after) {
    for (String key : Sets.union(before.keySet(), after.keySet())) {
      String value = after.get(key);
      if (Objects.equals(before.get(key), value)) {
        continue;
      }
      if (isForAdmins(key)) {
        throw ADMIN_ONLY.of("change the property " + key);
      }
      if (key.equals(SCHEMA_URL) && value != null && !value.equals("none")) {
        guard.paths().require(context.warehouse().paths().resolve(value), SELECT);
      }
    }
  }

  void checkNew(Definition.CreateDatabase create) {
    String name = create.name().name();
    if (!guard.privileges().holdsOnServer(CREATE)) {
      throw guard.privileges().lacks("CREATE", "the server");
    }
    guard.paths().requireLocation(create.location());
    guard.paths().requireLocation(create.managedLocation());
    if (create.location() == null && context.catalog().database(name).isEmpty()) {
      guard.paths().checkFree(context.warehouse().defaultLocation(name), name);
    }
  }

  void checkReferences(List<ConstraintDefinition> constraints) {
    for (ConstraintDefinition constraint : constraints) {
      if (constraint.references() != null) {
        context
            .catalog()
            .table(Lookups.name(constraint.references().table(), context))
            .ifPresent(parent -> guard.tables().require(parent, SELECT));
      }
    }
  }

  static boolean isForAdmins(String property) {
    return FOR_ADMINS.matcher(property).matches();
  }

  /** The folders of databases and of indexes lie among those of tables. */
  static void checkName(TableName name) {
    if (name.name().contains(".") || name.name().matches(".+__.+_.+__")) {
      throw ADMIN_ONLY.of("name a table " + name.name() + ", like a database's or index's folder");
    }
  }

  private static Set<Location> skewedFolders(Storage storage) {
    return storage.skew().locations().values().stream().map(Location::parse).collect(toSet());
  }
}
