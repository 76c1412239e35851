package dev.skep.storage.backend;

import dev.skep.catalog.jdbc.PostgresDatabase;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.RootGuard;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;

/**
 * Gives the {@code skep:} locations of a shared catalog to the first home that writes to one. From
 * any other they would lead to a folder of its own, where every table looks empty.
 */
final class SharedRoot implements RootGuard {
  /** Sessions' temporary tables are here, and no other session reads those. */
  private static final Location SCRATCH = Location.parse("skep:/tmp/hive");

  private record Owner(String id, String description) {}

  private final PostgresDatabase database;
  private final Path home;
  private final Path idFile;
  private volatile boolean owned;

  SharedRoot(PostgresDatabase database, Path home) {
    this.database = database;
    this.home = home;
    idFile = home.resolve("id");
  }

  @Override
  public void check(Location location, boolean writing) throws IOException {
    if (owned || SCRATCH.contains(location)) {
      return;
    }
    Optional<Owner> owner = owner();
    if (owner.isEmpty() && writing) {
      createId();
      database.update(
          "INSERT INTO root_owner VALUES (true, ?, concat(?, ' on ', host(inet_client_addr()))) ON CONFLICT DO NOTHING",
          Files.readString(idFile),
          home.toString());
      owner = owner();
    }
    if (owner.isEmpty()) {
      return;
    }
    owned = Files.exists(idFile) && Files.readString(idFile).equals(owner.get().id());
    if (!owned) {
      throw new FileSystemException(
          location.toString(),
          null,
          "the skep: locations of this catalog lie in "
              + owner.get().description()
              + ", which is not this SKEP_HOME. Keep shared tables on storage that all machines reach: set fs.defaultFS or hive.metastore.warehouse.dir");
    }
  }

  private Optional<Owner> owner() {
    return database.queryOne(
        "SELECT home, description FROM root_owner", row -> new Owner(row.text(1), row.text(2)));
  }

  /** Through a link, so that processes which start together all read the same, whole id. */
  private void createId() throws IOException {
    String id = UUID.randomUUID().toString();
    Path draft = Files.createDirectories(home).resolve("id." + id);
    Files.writeString(draft, id, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    try {
      Files.createLink(idFile, draft);
    } catch (FileAlreadyExistsException _) {
      // The home has its id.
    } finally {
      Files.delete(draft);
    }
  }
}
