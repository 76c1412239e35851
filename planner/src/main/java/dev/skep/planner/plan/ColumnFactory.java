package dev.skep.planner.plan;

import dev.skep.core.type.Type;

/** Numbers the columns of one statement. */
public final class ColumnFactory {
  private int next;

  public Column create(String name, Type type) {
    return new Column(next++, name, type);
  }

  /** A new column with the name and type of another. */
  public Column copy(Column column) {
    return create(column.name(), column.type());
  }
}
