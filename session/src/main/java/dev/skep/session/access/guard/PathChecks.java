package dev.skep.session.access.guard;

import static dev.skep.catalog.access.Privilege.DELETE;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.catalog.access.Privilege.SELECT;

import com.google.common.base.Suppliers;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Grant;
import dev.skep.catalog.access.Privilege;
import dev.skep.catalog.access.Securable;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.session.access.Identity;
import dev.skep.session.access.Privileges;
import dev.skep.session.access.RealPaths;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Glob;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps a user who is no admin to the paths below the URIs that they have been granted. */
public final class PathChecks {
  private static final ErrorCode LINK_LEADS_OUT =
      ErrorCode.semantic(
          "LINK_LEADS_OUT",
          "Permission denied: %s is or holds a link to a folder, or to a file outside %s");
  private static final ErrorCode FOLDER_TAKEN =
      ErrorCode.semantic(
          "FOLDER_TAKEN",
          "Permission denied: the folder %s belongs to a table, or holds files, that %s may not"
              + " use. Choose another name");

  /** A dot that the choices of a pattern, such as {@code {.,a}{.,b}}, could join into two. */
  private static final Pattern LONE_DOT = Pattern.compile("[{},/.]\\.([{},/.]|$)");

  /** All that having a table in a folder lets one do there. */
  private static final Privilege[] FOR_LOCATION = {SELECT, INSERT, DELETE};

  private final Privileges privileges;
  private final Warehouse warehouse;
  private final AccessRules rules;
  private final RealPaths real;
  private final Supplier<List<Grant>> grants;

  PathChecks(Privileges privileges, Warehouse warehouse) {
    this.privileges = privileges;
    this.warehouse = warehouse;
    rules = new AccessRules(warehouse.catalog());
    real = new RealPaths(warehouse);
    grants = Suppliers.memoize(rules::grantsOnUris);
  }

  /**
   * Fails if a folder that a name has led to is somebody else's. A new table would read the files
   * that a dropped one has left there.
   */
  public void checkFree(Location folder, String database) {
    if (missing(folder, FOR_LOCATION).isEmpty()) {
      return;
    }
    if (!warehouse.paths().warehouseFolder().contains(folder)) {
      grantedAbove(folder).ifPresent(prefix -> checkLinks(folder, prefix));
    }
    List<Occupant> occupants = warehouse.catalog().occupantsAtOrBelow(folder.toString());
    boolean free =
        occupants.isEmpty()
            ? mayTakeOverIn(database) || !hasFiles(folder)
            : occupants.stream()
                .map(Occupant::table)
                .distinct()
                .allMatch(privileges::ownsPermanent);
    if (!free) {
      throw FOLDER_TAKEN.of(folder, privileges.identity().user());
    }
  }

  /** Whether the user may read and delete the rows of any table that the database has. */
  boolean mayTakeOverIn(String database) {
    return privileges.holdsOnDatabase(SELECT, database)
        && privileges.holdsOnDatabase(DELETE, database);
  }

  void requireLocation(@Nullable Text path) {
    if (path != null) {
      require(path, FOR_LOCATION);
    }
  }

  /** For a partition, whose relative path starts at its table's folder. */
  void requireLocation(Text path, Location start) {
    at(path, () -> requireLocation(warehouse.paths().resolve(path.value(), start)));
  }

  void requireLocation(Location folder) {
    require(folder, FOR_LOCATION);
  }

  void require(Text path, Privilege... all) {
    at(path, () -> require(warehouse.paths().resolve(path.value()), all));
  }

  void require(Location location, Privilege... all) {
    missing(location, all)
        .ifPresent(
            privilege -> {
              throw privileges.lacks(privilege.name(), "URI " + location);
            });
  }

  /** For a path that may be a pattern. */
  void requireMatches(Text path, Privilege... all) {
    at(path, () -> requireMatches(warehouse.paths().resolve(path.value()), all));
  }

  private void requireMatches(Location pattern, Privilege... all) {
    Location start = pattern;
    while (Glob.isPattern(start.path())) {
      start = start.parent();
    }
    require(start, all);
    if (start.equals(pattern)) {
      return;
    }
    if (LONE_DOT.matcher(pattern.path()).find()) {
      throw privileges.lacks(all[0].name(), "URI " + pattern);
    }
    try {
      warehouse.files().glob(pattern).forEach(match -> require(match.location(), all));
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  /**
   * Fails if links lead out of folders that users may have chosen. Somebody with a shell can put
   * one there long after the table was created.
   */
  void checkLinks(Table table, List<Partition> partitions) {
    Set<String> folders = new LinkedHashSet<>(List.of(table.storage().location()));
    for (Partition partition : partitions) {
      checkSchemaFile(partition.storage().serdeProperties());
      if (!partition.storage().location().startsWith(table.storage().location() + "/")) {
        folders.add(partition.storage().location());
      }
    }
    folders.stream()
        .filter(PathChecks::isOnDisk)
        .map(Location::parse)
        .forEach(folder -> boundsOf(folder, table).ifPresent(bounds -> checkLinks(folder, bounds)));
  }

  /** Call it before the table's SerDe reads that file, whose errors would quote it. */
  public void checkSchemaFile(Table table) {
    checkSchemaFile(Layout.of(table).properties());
  }

  private void checkSchemaFile(Map<String, String> properties) {
    Optional.ofNullable(properties.get(DefinitionChecks.SCHEMA_URL))
        .map(warehouse.paths()::resolve)
        .filter(file -> file.scheme().equals(Location.FILE))
        .ifPresent(file -> checkLinks(file, file));
  }

  private void checkLinks(Location folder, Location bounds) {
    if (!real.staysWithin(folder, bounds)) {
      throw LINK_LEADS_OUT.of(folder, bounds);
    }
  }

  /** Empty for a folder that only an admin can have chosen. */
  private Optional<Location> boundsOf(Location folder, Table table) {
    if (warehouse.paths().warehouseFolder().contains(folder)) {
      return Optional.empty();
    }
    // A table keeps its folder when the grant that allowed it is revoked.
    return grantedAbove(folder)
        .or(
            () ->
                Optional.of(folder)
                    .filter(_ -> isPlainUser(table.owner()) && !isInAdminsDatabase(folder, table)));
  }

  /** The narrowest URI on the real disk that holds the folder and is granted to anybody. */
  private Optional<Location> grantedAbove(Location folder) {
    return grants.get().stream()
        .map(PathChecks::prefixOf)
        .filter(prefix -> prefix.scheme().equals(Location.FILE) && prefix.contains(folder))
        .max(Comparator.comparingInt(prefix -> prefix.path().length()));
  }

  private boolean isInAdminsDatabase(Location folder, Table table) {
    return warehouse
        .catalog()
        .database(table.name().database())
        .filter(
            found -> warehouse.locationOf(found).contains(folder) && !isPlainUser(found.owner()))
        .isPresent();
  }

  private boolean isPlainUser(Owner owner) {
    return rules
        .account(owner.name())
        .filter(user -> !Identity.of(user, rules).isAdmin())
        .isPresent();
  }

  private Optional<Privilege> missing(Location location, Privilege... all) {
    List<Grant> covering =
        privileges.own(grants.get()).stream()
            .filter(grant -> prefixOf(grant).contains(location))
            .filter(grant -> real.staysWithin(location, prefixOf(grant)))
            .toList();
    return Arrays.stream(all).filter(each -> !Privileges.gives(covering, each)).findFirst();
  }

  private boolean hasFiles(Location folder) {
    try {
      return !warehouse.files().dataFiles(folder).isEmpty();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  private static boolean isOnDisk(String location) {
    return location.startsWith(Location.FILE + ":/");
  }

  private static Location prefixOf(Grant grant) {
    return Location.parse(((Securable.Uri) grant.object()).prefix());
  }

  private static void at(Text path, Runnable check) {
    try {
      check.run();
    } catch (SkepException failure) {
      throw failure.at(path.span());
    }
  }
}
