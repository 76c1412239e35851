package dev.skep.planner.analyzer;

import dev.skep.planner.plan.Column;
import org.jspecify.annotations.Nullable;

/**
 * A column under the name by which a query can refer to it.
 *
 * @param table the name or alias of its table, if it has one
 * @param nameByPosition for a computed column with no alias, its name by its place among all the
 *     columns, which Hive takes too after a star. It counts where no column has it as its own.
 */
record NamedColumn(
    @Nullable String table,
    String name,
    Column column,
    Visibility visibility,
    @Nullable String nameByPosition) {
  /** How a column can be reached. */
  enum Visibility {
    VISIBLE,
    /** By name, but not by {@code *}: a virtual column. */
    UNLISTED,
    /** Only with its table's name, and by that table's star: the key that USING has kept. */
    QUALIFIED,
    /** Only with its table's name, and by no star: the key that USING has dropped. */
    MERGED;

    boolean needsTable() {
      return this == QUALIFIED || this == MERGED;
    }

    boolean isInTablesStar() {
      return this == VISIBLE || this == QUALIFIED;
    }
  }

  NamedColumn(@Nullable String table, String name, Column column) {
    this(table, name, column, Visibility.VISIBLE, null);
  }

  NamedColumn on(Column other) {
    return new NamedColumn(table, name, other, visibility, nameByPosition);
  }

  NamedColumn with(Visibility other) {
    return new NamedColumn(table, name, column, other, nameByPosition);
  }

  NamedColumn in(@Nullable String other) {
    return new NamedColumn(other, name, column, visibility, nameByPosition);
  }
}
