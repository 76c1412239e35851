package dev.skep.catalog;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An index of a table, which lets a filter skip files.
 *
 * @param handler the kind named after {@code AS}, such as {@code compact}
 * @param location the qualified folder that holds what the last rebuild found
 */
public record Index(
    String name,
    List<String> columns,
    String handler,
    String location,
    @Nullable String comment,
    Map<String, String> properties) {

  public Index {
    columns = List.copyOf(columns);
    properties = ImmutableMap.copyOf(properties);
  }
}
