package dev.skep.planner.plan;

/** One key of an order. */
public record SortKey(Column column, boolean descending, boolean nullsFirst) {
  public static SortKey ascending(Column column) {
    return new SortKey(column, false, true);
  }

  public SortKey on(Column other) {
    return new SortKey(other, descending, nullsFirst);
  }
}
