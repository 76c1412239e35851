package dev.skep.session.ddl;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.ForeignKeys;
import dev.skep.session.schema.HandledTables;
import dev.skep.session.schema.Names;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.PathResolver;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** CREATE, ALTER and DROP DATABASE. */
public final class Databases {
  private Databases() {}

  public static void create(Definition.CreateDatabase statement, StatementContext context) {
    Names.check(statement.name(), "database", context.settings());
    Warehouse warehouse = context.warehouse();
    String name = statement.name().name();
    try (Transaction transaction = warehouse.begin(new Access().defineDatabase(name))) {
      if (context.catalog().database(name).isPresent()) {
        if (statement.ifNotExists()) {
          return;
        }
        throw CatalogErrors.DATABASE_EXISTS.at(statement.name().span(), name);
      }
      Database database =
          Database.of(name, Owner.user(context.environment().user()), warehouse.now())
              .withComment(statement.comment())
              .withProperties(statement.properties())
              .withLocation(warehouse.defaultLocation(name).toString());
      database = located(database, statement.location(), statement.managedLocation(), context);
      transaction.change(new CatalogChange.CreateDatabase(database));
      folders(database, warehouse).forEach(transaction.files()::createFolder);
      transaction.commit();
    }
  }

  static void alter(Definition.AlterDatabase statement, StatementContext context) {
    try (Transaction transaction =
        context.warehouse().begin(new Access().defineDatabase(statement.name().name()))) {
      Database database = Lookups.database(statement.name(), context);
      database =
          database.withProperties(
              PropertyMaps.merge(database.properties(), statement.properties()));
      if (statement.owner() != null) {
        database = database.withOwner(Lookups.owner(statement.owner()));
      }
      database = located(database, statement.location(), statement.managedLocation(), context);
      transaction.change(new CatalogChange.AlterDatabase(database));
      transaction.commit();
    }
  }

  static void drop(Definition.DropDatabase statement, StatementContext context) {
    String name = statement.name().name();
    if (name.equals(Database.DEFAULT)) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.name().span(), "The default database cannot be dropped");
    }
    Access access = new Access().defineDatabase(name);
    List<TableName> children =
        statement.cascade() && context.catalog().database(name).isPresent()
            ? ForeignKeys.childrenElsewhere(name, context.catalog())
            : List.of();
    children.forEach(access::define);
    try (Transaction transaction = context.warehouse().begin(access)) {
      if (statement.ifExists() && context.catalog().database(name).isEmpty()) {
        return;
      }
      Database database = Lookups.database(statement.name(), context);
      // Each is read whole, as the trash keeps its definition.
      List<Table> tables =
          context.catalog().tableNames(name).stream()
              .flatMap(table -> context.catalog().table(new TableName(name, table)).stream())
              .toList();
      if (!statement.cascade() && !tables.stream().allMatch(Table::temporary)) {
        throw CatalogErrors.DATABASE_NOT_EMPTY.at(statement.name().span(), name);
      }
      for (Table table : tables) {
        transaction.table(table).drop(Disposal.TRASH);
        HandledTables.drop(table, Disposal.TRASH, transaction, context);
      }
      children.stream()
          .flatMap(child -> context.catalog().table(child).stream())
          .forEach(
              child ->
                  transaction.change(
                      new CatalogChange.AlterTable(ForeignKeys.withoutKeysInto(name, child))));
      transaction.change(new CatalogChange.DropDatabase(name));
      for (Location folder : folders(database, context.warehouse())) {
        // A folder that the user chose may have held other things all along.
        if (folder.equals(context.warehouse().defaultLocation(name))) {
          transaction.files().remove(folder, Disposal.TRASH);
        } else {
          transaction.files().removeIfEmptied(folder);
        }
      }
      transaction.commit();
    }
  }

  private static Database located(
      Database database,
      @Nullable Text location,
      @Nullable Text managedLocation,
      StatementContext context) {
    PathResolver paths = context.warehouse().paths();
    Database result = database;
    if (location != null) {
      result = result.withLocation(paths.resolve(location.value()).toString());
    }
    if (managedLocation != null) {
      result = result.withManagedLocation(paths.resolve(managedLocation.value()).toString());
    }
    if (context.warehouse().locationOf(result).toString().equals(result.managedLocation())) {
      throw DdlErrors.INVALID_DEFINITION.of(
          "Managed and external locations for database cannot be the same");
    }
    return result;
  }

  private static List<Location> folders(Database database, Warehouse warehouse) {
    String managed = database.managedLocation();
    Location folder = warehouse.locationOf(database);
    return managed == null ? List.of(folder) : List.of(folder, Location.parse(managed));
  }
}
