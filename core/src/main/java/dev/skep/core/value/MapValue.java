package dev.skep.core.value;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The value of a MAP: pairs in a fixed order. Keys and values may be null. Nobody changes the
 * lists.
 */
public record MapValue(List<@Nullable Object> keys, List<@Nullable Object> values) {
  public MapValue(List<@Nullable Object> keys, List<@Nullable Object> values) {
    this.keys = keys;
    this.values = values;
    checkArgument(
        keys.size() == values.size(), "%s keys for %s values", keys.size(), values.size());
  }

  /** The map's entries, in the order in which it iterates. */
  public static MapValue of(Map<? extends @Nullable Object, ? extends @Nullable Object> map) {
    return new MapValue(
        new ArrayList<@Nullable Object>(map.keySet()),
        new ArrayList<@Nullable Object>(map.values()));
  }

  public int size() {
    return keys.size();
  }
}
