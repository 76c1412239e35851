package dev.skep.catalog;

import com.google.common.collect.ImmutableMap;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A namespace of tables.
 *
 * @param location the qualified folder of its new tables, or null to follow {@code
 *     hive.metastore.warehouse.dir}, as the default database does
 * @param managedLocation where its managed tables go instead, if it has a {@code MANAGEDLOCATION}
 */
public record Database(
    String name,
    @Nullable String comment,
    @Nullable String location,
    @Nullable String managedLocation,
    Map<String, String> properties,
    Owner owner,
    Instant createdAt) {

  /** The name of the database that always exists. */
  public static final String DEFAULT = "default";

  public Database {
    name = name.toLowerCase(Locale.ROOT);
    properties = ImmutableMap.copyOf(properties);
  }

  public static Database of(String name, Owner owner, Instant createdAt) {
    return new Database(name, null, null, null, Map.of(), owner, createdAt);
  }

  public Database withComment(@Nullable String comment) {
    return new Database(name, comment, location, managedLocation, properties, owner, createdAt);
  }

  public Database withLocation(String location) {
    return new Database(name, comment, location, managedLocation, properties, owner, createdAt);
  }

  public Database withManagedLocation(@Nullable String managedLocation) {
    return new Database(name, comment, location, managedLocation, properties, owner, createdAt);
  }

  public Database withProperties(Map<String, String> properties) {
    return new Database(name, comment, location, managedLocation, properties, owner, createdAt);
  }

  public Database withOwner(Owner owner) {
    return new Database(name, comment, location, managedLocation, properties, owner, createdAt);
  }
}
