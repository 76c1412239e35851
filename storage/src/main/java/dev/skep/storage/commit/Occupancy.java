package dev.skep.storage.commit;

import com.google.common.collect.Iterables;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.storage.backend.HomeTables;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Spellings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who else has files in a folder that one statement empties, removes or moves. */
final class Occupancy {
  /** The tables and partitions whose folder is exactly a given one, and those below it. */
  private record Found(List<Occupant> at, List<Occupant> below) {}

  private record Part(TableName table, List<String> partition) {}

  private final Warehouse warehouse;
  private final Set<Part> leaving = new HashSet<>();

  Occupancy(Warehouse warehouse) {
    this.warehouse = warehouse;
  }

  /** Notes that the statement is meant to take a partition's files, or with no values a table's. */
  void leave(TableName table, List<String> partition) {
    leaving.add(new Part(table, partition));
  }

  /** Why the folder cannot be emptied, if it cannot. Those who share it exactly share its rows. */
  Optional<String> objectionToEmptying(Location folder) throws IOException {
    return holding(find(folder));
  }

  /**
   * Why the folder cannot leave its place, if it cannot. It goes with the last of its owners,
   * whichever external tables read it: scripts drop and create a table under such readers, and
   * expect it to start empty.
   */
  Optional<String> objectionToTaking(Location folder) throws IOException {
    Found found = find(folder);
    List<TableName> owners =
        found.at().stream().filter(this::isLeaving).map(Occupant::table).toList();
    return holding(found)
        .or(
            () ->
                staying(found.at()).stream()
                    .filter(
                        other -> owners.isEmpty() || owners.contains(other.table()) || owns(other))
                    .findFirst()
                    .map(other -> "it is the folder of " + other));
  }

  /** Tells of those who are left with no files when the folder goes. */
  void tellOfReaders(Location folder) throws IOException {
    for (Occupant reader : staying(find(folder).at())) {
      warehouse.notices().notice(folder + " is also the folder of " + reader + ", now empty");
    }
  }

  /** The tables and partitions whose folder is exactly this one. */
  List<Occupant> at(Location folder) throws IOException {
    return find(folder).at();
  }

  /** Whether the folder holds files, and is in use by other tables but not by the given one. */
  boolean isUsedByAnother(Location folder, TableName table) throws IOException {
    Found found = find(folder);
    List<TableName> users =
        Stream.concat(found.at().stream(), found.below().stream()).map(Occupant::table).toList();
    return !users.isEmpty()
        && !users.contains(table)
        && (found.at().stream().anyMatch(HomeTables::isOne)
            || !warehouse.files().dataFiles(folder).isEmpty());
  }

  private Optional<String> holding(Found found) {
    return staying(found.below()).stream()
        .findFirst()
        .map(other -> "it holds the folder of " + other);
  }

  private List<Occupant> staying(List<Occupant> occupants) {
    return occupants.stream().filter(occupant -> !isLeaving(occupant)).toList();
  }

  private boolean isLeaving(Occupant occupant) {
    return leaving.contains(new Part(occupant.table(), List.of()))
        || leaving.contains(new Part(occupant.table(), occupant.partition()));
  }

  private boolean owns(Occupant occupant) {
    return HomeTables.isOne(occupant)
        || warehouse.catalog().table(occupant.table()).filter(Table::ownsFiles).isPresent();
  }

  private Found find(Location folder) throws IOException {
    Found found = new Found(new ArrayList<>(), new ArrayList<>());
    for (Location spelling : spellings(folder)) {
      String text = spelling.toString();
      List<Occupant> atHome =
          HomeTables.ownersAtOrBelow(spelling, warehouse.site(), warehouse.settings());
      for (Occupant occupant :
          Iterables.concat(warehouse.catalog().occupantsAtOrBelow(text), atHome)) {
        (occupant.location().equals(text) ? found.at() : found.below()).add(occupant);
      }
    }
    return found;
  }

  /** The ways in which the catalog may have written a folder down. */
  private Set<Location> spellings(Location folder) throws IOException {
    Location real = Spellings.real(folder, warehouse.files());
    Set<Location> spellings = new LinkedHashSet<>(List.of(folder, real));
    spellings.addAll(Spellings.of(folder));
    Location root = Spellings.real(Warehouse.ROOT, warehouse.files());
    if (root.contains(real)) {
      spellings.add(Warehouse.ROOT.child(root.relativize(real)));
    }
    return spellings;
  }
}
