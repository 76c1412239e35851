package dev.skep.storage.backend;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.catalog.jdbc.JdbcCatalog;
import dev.skep.core.setting.Settings;
import dev.skep.storage.fs.Location;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The tables of the home's own catalog, for a session that uses another. A script that is tried on
 * one and then on the other gives both the same names, and so the same folders.
 */
public final class HomeTables {
  private static final String PREFIX = Backends.LOCAL_FILE + ":";

  private HomeTables() {}

  /** Whether {@link #ownersAtOrBelow} gave it. */
  public static boolean isOne(Occupant occupant) {
    return occupant.table().database().startsWith(PREFIX);
  }

  /** Those that own their files, under names that no table of the session has. */
  public static List<Occupant> ownersAtOrBelow(Location folder, Site site, Settings settings) {
    Path file = site.home().resolve(Backends.LOCAL_FILE);
    if (Backends.isLocal(settings) || !Files.exists(file)) {
      return List.of();
    }
    try (Catalog catalog = JdbcCatalog.sqlite(file, site.clock())) {
      return catalog.occupantsAtOrBelow(folder.toString()).stream()
          .filter(occupant -> catalog.table(occupant.table()).filter(Table::ownsFiles).isPresent())
          .map(
              occupant ->
                  new Occupant(
                      new TableName(PREFIX + occupant.table().database(), occupant.table().name()),
                      occupant.partition(),
                      occupant.location()))
          .toList();
    }
  }
}
