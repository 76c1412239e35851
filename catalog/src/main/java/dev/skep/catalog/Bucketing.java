package dev.skep.catalog;

import java.util.List;

/**
 * {@code CLUSTERED BY (columns) SORTED BY (sortedBy) INTO count BUCKETS}. As in Hive, the version
 * of the hash is the table property {@code bucketing_version}.
 */
public record Bucketing(List<String> columns, int count, List<SortColumn> sortedBy) {
  /** One key of the order within each bucket's file. */
  public record SortColumn(String name, boolean ascending) {}

  /** Not bucketed. Hive reports -1 buckets for it. */
  public static final Bucketing NONE = new Bucketing(List.of(), -1, List.of());

  public Bucketing {
    columns = List.copyOf(columns);
    sortedBy = List.copyOf(sortedBy);
  }

  public boolean isBucketed() {
    return count > 0 && !columns.isEmpty();
  }
}
