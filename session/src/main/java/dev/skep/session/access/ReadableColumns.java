package dev.skep.session.access;

import java.util.Set;

/** The columns of a table that a user may read: all, the virtual ones too, or the named ones. */
public record ReadableColumns(boolean all, Set<String> names) {
  public static final ReadableColumns ALL = new ReadableColumns(true, Set.of());

  public boolean isEmpty() {
    return !all && names.isEmpty();
  }

  public boolean contains(String column) {
    return all || names.contains(column);
  }
}
