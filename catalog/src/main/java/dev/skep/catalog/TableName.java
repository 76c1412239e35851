package dev.skep.catalog;

import java.util.Locale;

/** The full name of a table or view. Hive's names ignore case, so both parts are lower case. */
public record TableName(String database, String name) {
  public TableName {
    database = database.toLowerCase(Locale.ROOT);
    name = name.toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return database + "." + name;
  }
}
