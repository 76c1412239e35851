package dev.skep.planner.plan;

import dev.skep.core.type.Type;

/** Numbers the columns of one statement. */
public final class ColumnFactory {
  private int next;

  /** A factory whose columns differ from all that the analyzer has made. */
  public static ColumnFactory afterAnalysis() {
    ColumnFactory factory = new ColumnFactory();
    factory.next = Integer.MIN_VALUE;
    return factory;
  }

  public Column create(String name, Type type) {
    return new Column(next++, name, type);
  }

  /** A new column with the name and type of another. */
  public Column copy(Column column) {
    return create(column.name(), column.type());
  }
}
