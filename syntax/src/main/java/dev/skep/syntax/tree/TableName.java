package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import org.jspecify.annotations.Nullable;

/** The name of a table or view. With no database, it is a common table or in the current one. */
public record TableName(Span span, @Nullable Identifier database, Identifier table)
    implements Node {
  /** The database's name in lower case, or the given one when none was written. */
  public String databaseOr(String current) {
    return database == null ? current : database.name();
  }

  @Override
  public String toString() {
    return database == null ? table.text() : database.text() + "." + table.text();
  }
}
