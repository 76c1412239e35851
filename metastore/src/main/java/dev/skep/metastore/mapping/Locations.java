package dev.skep.metastore.mapping;

import dev.skep.storage.backend.Site;
import dev.skep.storage.fs.Location;
import org.jspecify.annotations.Nullable;

/**
 * Spells locations for other programs, which know nothing of {@code skep:}, and reads theirs.
 *
 * @param root the folder on the real disk that {@code skep:/} stands for
 * @param restores whether a location in that folder is read back as one of {@code skep:}
 */
public record Locations(Location root, boolean restores) {
  /** For the site's own catalog, which stays right when its home is moved. */
  public static Locations ofOwnCatalog(Site site) {
    return new Locations(Location.of(site.home().resolve("fs")), true);
  }

  /** For a catalog that other homes share, in each of which {@code skep:} is another folder. */
  public static Locations ofSharedCatalog(Site site) {
    return new Locations(ofOwnCatalog(site).root(), false);
  }

  /** A location of the catalog as others can open it. None stays none. */
  public @Nullable String published(@Nullable String location) {
    if (location == null || location.isEmpty()) {
      return null;
    }
    Location parsed = Location.parse(location);
    return parsed.scheme().equals(Location.WAREHOUSE)
        ? root.child(parsed.path()).toString()
        : location;
  }

  /** Another program's location as the catalog holds it, which is empty if there is none. */
  public String internal(@Nullable String location) {
    if (location == null || location.isBlank()) {
      return "";
    }
    Location parsed =
        Location.isQualified(location)
            ? Location.parse(location)
            : new Location(Location.WAREHOUSE, "", location);
    return (restores && root.contains(parsed)
            ? new Location(Location.WAREHOUSE, "", root.relativize(parsed))
            : parsed)
        .toString();
  }
}
