package dev.skep.catalog;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;

/**
 * {@code SKEWED BY (columns) ON (values) [STORED AS DIRECTORIES]}.
 *
 * @param values the frequent values, each with one text for each column
 * @param locations the folders given to some of them by {@code SET SKEWED LOCATION}
 */
public record Skew(
    List<String> columns,
    List<List<String>> values,
    boolean storedAsDirectories,
    Map<List<String>, String> locations) {

  public static final Skew NONE = new Skew(List.of(), List.of(), false, Map.of());

  public Skew {
    columns = List.copyOf(columns);
    values = values.stream().map(List::copyOf).toList();
    locations = ImmutableMap.copyOf(locations);
  }

  public boolean isSkewed() {
    return !columns.isEmpty();
  }
}
