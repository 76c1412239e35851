package dev.skep.metastore.mapping;

import static com.google.common.base.Strings.emptyToNull;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.HashMap;
import org.apache.hadoop.hive.metastore.api.Database;

/** Databases as the metastore's structs. */
public record DatabaseStructs(Locations locations) {
  public dev.skep.catalog.Database record(Database struct) {
    return new dev.skep.catalog.Database(
        requireNonNull(struct.getName()),
        struct.getDescription(),
        emptyToNull(locations.internal(struct.getLocationUri())),
        emptyToNull(locations.internal(struct.getManagedLocationUri())),
        Structs.properties(struct.getParameters()),
        Structs.owner(struct.getOwnerName(), struct.getOwnerType()),
        Instant.ofEpochSecond(struct.getCreateTime()));
  }

  /** What the record has no place for is taken from the earlier struct, which may be blank. */
  public Database struct(dev.skep.catalog.Database database, Database earlier) {
    Database struct = earlier.deepCopy();
    struct.setName(database.name());
    struct.setDescription(database.comment());
    struct.setLocationUri(locations.published(database.location()));
    struct.setManagedLocationUri(locations.published(database.managedLocation()));
    struct.setParameters(new HashMap<>(database.properties()));
    struct.setOwnerName(emptyToNull(database.owner().name()));
    struct.setOwnerType(Structs.typeOf(database.owner()));
    struct.setCreateTime(Structs.seconds(database.createdAt()));
    return struct;
  }
}
