package dev.skep.planner.plan;

import dev.skep.core.type.Type;

/** Numbers the columns of one statement. */
public final class ColumnFactory {
  private int next;

  /** For the analyzer. Each later stage has a range of numbers of its own. */
  public ColumnFactory() {
    this(0);
  }

  private ColumnFactory(int first) {
    this.next = first;
  }

  /** A factory whose columns differ from the analyzer's. */
  public static ColumnFactory forOptimizer() {
    return new ColumnFactory(1 << 30);
  }

  /** A factory for an engine, whose columns differ from all that the planner has made. */
  public static ColumnFactory afterAnalysis() {
    return new ColumnFactory(Integer.MIN_VALUE);
  }

  public Column create(String name, Type type) {
    return new Column(next++, name, type);
  }

  /** A new column with the name and type of another. */
  public Column copy(Column column) {
    return create(column.name(), column.type());
  }
}
