package dev.skep.catalog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * {@code ENABLE NO_DROP} and {@code ENABLE OFFLINE} on a table or partition, kept in the property
 * where Hive 1 kept them.
 *
 * @param noDropCascade whether a table's {@code NO_DROP} covers its partitions too
 */
public record Protection(boolean noDrop, boolean noDropCascade, boolean offline) {
  private static final String PROPERTY = "PROTECT_MODE";

  public static Protection of(Map<String, String> properties) {
    List<String> modes = List.of(properties.getOrDefault(PROPERTY, "").split(",", -1));
    boolean cascade = modes.contains("NO_DROP_CASCADE");
    return new Protection(cascade || modes.contains("NO_DROP"), cascade, modes.contains("OFFLINE"));
  }

  /** Returns the properties with this protection in place of the one that they had. */
  public Map<String, String> applyTo(Map<String, String> properties) {
    List<String> modes = new ArrayList<>();
    if (offline) {
      modes.add("OFFLINE");
    }
    if (noDrop) {
      modes.add(noDropCascade ? "NO_DROP_CASCADE" : "NO_DROP");
    }
    Map<String, String> changed = new LinkedHashMap<>(properties);
    changed.remove(PROPERTY);
    if (!modes.isEmpty()) {
      changed.put(PROPERTY, String.join(",", modes));
    }
    return changed;
  }
}
