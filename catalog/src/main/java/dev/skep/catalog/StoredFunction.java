package dev.skep.catalog;

import java.util.List;
import java.util.Locale;

/** A permanent function: a name in a database for a user's Java class. */
public record StoredFunction(
    String database, String name, String className, List<Resource> resources) {
  /**
   * What {@code USING} adds to a session that calls the function.
   *
   * @param kind {@code JAR}, {@code FILE} or {@code ARCHIVE}
   */
  public record Resource(String kind, String uri) {}

  public StoredFunction {
    database = database.toLowerCase(Locale.ROOT);
    name = name.toLowerCase(Locale.ROOT);
    resources = List.copyOf(resources);
  }
}
