package dev.skep.metastore.client;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.Locations;
import dev.skep.metastore.mapping.TableStructs;
import dev.skep.storage.fs.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * Finds who has a folder. The metastore cannot search by location, and reading all of it could take
 * hours. So this reads the databases that the session has used, and the partitions of those tables
 * there whose own folder lies on the same branch.
 */
final class Occupants {
  /** Above this many, only the partitions that are named like the folder are read. */
  private static final int MOST_PARTITIONS = 10_000;

  private final Shelves shelves;
  private final Locations locations;
  private final Set<String> usedDatabases = new LinkedHashSet<>();
  private final Map<String, List<Table>> tablesByDatabase = new HashMap<>();
  private final Map<TableName, List<String>> partitionNames = new HashMap<>();
  private final Map<TableName, NavigableMap<String, List<Occupant>>> partitions = new HashMap<>();

  Occupants(Shelves shelves, Locations locations) {
    this.shelves = shelves;
    this.locations = locations;
  }

  void noteUse(String database) {
    usedDatabases.add(database);
  }

  /** One statement may ask about thousands of folders, so what was read is kept until this. */
  void forget() {
    tablesByDatabase.clear();
    partitionNames.clear();
    partitions.clear();
  }

  List<Occupant> atOrBelow(Location folder) {
    List<Occupant> candidates = new ArrayList<>();
    for (String database : usedDatabases) {
      for (Table table : tablesByDatabase.computeIfAbsent(database, shelves.tables()::structs)) {
        String location = locationOf(table.getSd());
        if (!location.isEmpty() && isOnBranch(Location.parse(location), folder)) {
          candidates.add(new Occupant(TableStructs.nameOf(table), List.of(), location));
          candidates.addAll(partitionsNear(table, Location.parse(location), folder));
        }
      }
    }
    String prefix = folder.isRoot() ? folder.toString() : folder + "/";
    return candidates.stream().filter(each -> (each.location() + "/").startsWith(prefix)).toList();
  }

  private List<Occupant> partitionsNear(Table table, Location tableFolder, Location folder) {
    int columns = table.getPartitionKeysSize();
    if (columns == 0) {
      return List.of();
    }
    TableName name = TableStructs.nameOf(table);
    List<String> names =
        partitionNames.computeIfAbsent(
            name, _ -> shelves.partitions().names(name, columns, PartitionFilter.ALL));
    if (names.size() <= MOST_PARTITIONS) {
      // '0' is the character after '/'. The range holds some folders beside this one too.
      String from = folder.toString();
      return partitions
          .computeIfAbsent(name, _ -> byLocation(read(name, names)))
          .subMap(from, CharMatcher.is('/').trimTrailingFrom(from) + "0")
          .values()
          .stream()
          .flatMap(List::stream)
          .toList();
    }
    String prefix = tableFolder.contains(folder) ? tableFolder.relativize(folder) : "";
    return read(
        name,
        names.stream()
            .filter(partition -> partition.startsWith(prefix))
            .limit(MOST_PARTITIONS)
            .toList());
  }

  private List<Occupant> read(TableName table, List<String> names) {
    return Lists.partition(names, PartitionShelf.BATCH).stream()
        .flatMap(batch -> shelves.partitions().named(table, batch).stream())
        .map(
            partition ->
                new Occupant(
                    table, requireNonNull(partition.getValues()), locationOf(partition.getSd())))
        .toList();
  }

  private static NavigableMap<String, List<Occupant>> byLocation(List<Occupant> occupants) {
    return occupants.stream().collect(groupingBy(Occupant::location, TreeMap::new, toList()));
  }

  private String locationOf(@Nullable StorageDescriptor descriptor) {
    return descriptor == null ? "" : locations.internal(descriptor.getLocation());
  }

  private static boolean isOnBranch(Location first, Location second) {
    return first.contains(second) || second.contains(first);
  }
}
