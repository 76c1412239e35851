package dev.skep.metastore.client;

import static dev.skep.catalog.CatalogErrors.DATABASE_EXISTS;
import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_EMPTY;
import static dev.skep.catalog.CatalogErrors.DATABASE_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.STORED_FUNCTION_EXISTS;
import static dev.skep.catalog.CatalogErrors.STORED_FUNCTION_NOT_FOUND;
import static dev.skep.catalog.CatalogErrors.TABLE_EXISTS;
import static dev.skep.catalog.CatalogErrors.TABLE_NOT_FOUND;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AlterDatabase;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.CreateDatabase;
import dev.skep.catalog.CatalogChange.CreateFunction;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropDatabase;
import dev.skep.catalog.CatalogChange.DropFunction;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.OfTable;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.StoredStatistics;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.DatabaseStructs;
import dev.skep.metastore.mapping.FunctionStructs;
import dev.skep.metastore.mapping.Locations;
import dev.skep.metastore.mapping.Structs;
import dev.skep.metastore.mapping.TableStructs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.Table;

/** Turns the changes of one statement into the calls that make them. */
record StepPlanner(Shelves shelves, Locations locations, String user) {
  /** Plans some steps from the metastore's state once the earlier stages' have been made. */
  interface Stage {
    List<Step<?>> plan();
  }

  List<Stage> stages(List<CatalogChange> changes) {
    List<CatalogChange> ordered = ChangeOrder.of(withoutCascade(changes));
    List<Stage> stages = new ArrayList<>();
    Map<TableName, List<OfTable>> run = new HashMap<>();
    for (int index = 0; index < ordered.size(); index++) {
      CatalogChange change = ordered.get(index);
      boolean isLast = index == ordered.size() - 1;
      if (change instanceof OfTable ofTable && PartitionSteps.valuesOf(ofTable).isPresent()) {
        List<OfTable> batch = run.computeIfAbsent(ofTable.name(), _ -> new ArrayList<>());
        if (batch.isEmpty()) {
          stages.add(() -> partitions(ofTable.name(), batch));
        }
        batch.add(ofTable);
      } else {
        run.clear();
        stages.add(() -> steps(change, isLast));
      }
    }
    return stages;
  }

  /** One call drops a database with its tables, so that there is never half of that to undo. */
  private List<CatalogChange> withoutCascade(List<CatalogChange> changes) {
    if (!(changes.getLast() instanceof DropDatabase(String database))) {
      return changes;
    }
    Set<CatalogChange> drops = new HashSet<>();
    shelves.tables().names(database).stream()
        .map(name -> new DropTable(new TableName(database, name)))
        .forEach(drops::add);
    if (!new HashSet<>(changes).containsAll(drops)) {
      throw DATABASE_NOT_EMPTY.of(database);
    }
    return changes.stream().filter(change -> !drops.contains(change)).toList();
  }

  private List<Step<?>> steps(CatalogChange change, boolean isLast) {
    DatabaseStructs databases = new DatabaseStructs(locations);
    return switch (change) {
      case CreateDatabase(var database) -> {
        if (shelves.databases().find(database.name()).isPresent()) {
          throw DATABASE_EXISTS.of(database.name());
        }
        yield List.of(Step.create(shelves.databases(), databases.struct(database, new Database())));
      }
      case AlterDatabase(var database) -> {
        Database before = database(database.name());
        yield List.of(
            Step.replace(shelves.databases(), before, databases.struct(database, before)));
      }
      case DropDatabase(String name) -> List.of(Step.drop(shelves.databases(), database(name)));
      case CreateTable(var table) -> {
        checkFree(table.name());
        Table struct = new TableStructs(locations).struct(table, new Table());
        requireNonNull(struct.getParameters()).remove(StoredStatistics.ACCURATE);
        yield List.of(Step.create(shelves.tables(), new StoredTable(struct, table.constraints())));
      }
      case AlterTable(TableName name, var table) -> alter(table(name), table);
      case DropTable(TableName name) -> drop(table(name), isLast);
      case CreateFunction(StoredFunction function) -> {
        database(function.database());
        if (shelves.functions().find(function.database(), function.name()).isPresent()) {
          throw STORED_FUNCTION_EXISTS.of(function.database() + "." + function.name());
        }
        yield List.of(
            Step.create(
                shelves.functions(), new FunctionStructs(locations).struct(function, user)));
      }
      case DropFunction(String database, String name) ->
          List.of(
              Step.drop(
                  shelves.functions(),
                  shelves
                      .functions()
                      .find(database, name)
                      .orElseThrow(() -> STORED_FUNCTION_NOT_FOUND.of(database + "." + name))));
      default -> throw new IllegalArgumentException("No step makes " + change);
    };
  }

  private List<Step<?>> alter(StoredTable before, dev.skep.catalog.Table table) {
    Table struct = new TableStructs(locations).struct(table, before.struct());
    Table old = before.struct();
    Structs.doubtStatistics(
        old.getSd(),
        old.getParameters(),
        requireNonNull(struct.getSd()),
        requireNonNull(struct.getParameters()));
    StoredTable after = new StoredTable(struct, table.constraints());
    if (before.name().equals(after.name())) {
      return List.of(Step.replace(shelves.tables(), before, after));
    }
    checkFree(after.name());
    if (TableShelf.isView(old)) {
      return List.of(Step.replace(shelves.tables(), before, after));
    }
    // The metastore moves the folder of a table that it renames, unless that is plainly external.
    return List.of(
        Step.replace(shelves.tables(), before, asExternal(before, before.name())),
        Step.replace(
            shelves.tables(), asExternal(before, before.name()), asExternal(before, after.name())),
        Step.replace(shelves.tables(), asExternal(before, after.name()), after));
  }

  private static StoredTable asExternal(StoredTable table, TableName name) {
    Table struct = table.struct().deepCopy();
    struct.setDbName(name.database());
    struct.setTableName(name.name());
    struct.setTableType(TableStructs.EXTERNAL_TYPE);
    struct.putToParameters(TableStructs.EXTERNAL, "TRUE");
    requireNonNull(struct.getParameters()).remove(TableStructs.TRANSLATED);
    return new StoredTable(
        struct,
        table.constraints().stream()
            .map(
                key ->
                    key.references() instanceof Constraint.Reference(var parent, var columns)
                            && parent.equals(table.name())
                        ? key.withReferences(new Constraint.Reference(name, columns))
                        : key)
            .toList());
  }

  /** A drop that may have to be undone goes partition by partition, so that each is on record. */
  private List<Step<?>> drop(StoredTable table, boolean isLast) {
    List<Step<?>> steps = new ArrayList<>();
    int columns = table.struct().getPartitionKeysSize();
    if (!isLast && columns > 0) {
      List<String> names = shelves.partitions().names(table.name(), columns, PartitionFilter.ALL);
      for (List<String> batch : Lists.partition(names, PartitionShelf.BATCH)) {
        steps.add(
            new Step<>(
                shelves.partitions(), shelves.partitions().named(table.name(), batch), List.of()));
      }
    }
    steps.add(Step.drop(shelves.tables(), table));
    return steps;
  }

  private List<Step<?>> partitions(TableName name, List<OfTable> changes) {
    Table table = usable(shelves.tables().struct(name).orElseThrow(() -> TABLE_NOT_FOUND.of(name)));
    return new PartitionSteps(shelves.partitions(), locations).plan(table, changes);
  }

  private Database database(String name) {
    return shelves.databases().find(name).orElseThrow(() -> DATABASE_NOT_FOUND.of(name));
  }

  private StoredTable table(TableName name) {
    StoredTable table = shelves.tables().find(name).orElseThrow(() -> TABLE_NOT_FOUND.of(name));
    usable(table.struct());
    return table;
  }

  private Table usable(Table struct) {
    new TableStructs(locations).record(struct).checkSupported();
    return struct;
  }

  private void checkFree(TableName name) {
    database(name.database());
    if (shelves.tables().struct(name).isPresent()) {
      throw TABLE_EXISTS.of(name);
    }
  }
}
