package dev.skep.session.schema;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.Layout;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Edits the property maps of the catalog, and names the keys that have a meaning to Skep. */
public final class PropertyMaps {
  public static final String COMMENT = "comment";
  public static final String EXTERNAL = "EXTERNAL";
  public static final String LAST_DDL_TIME = "transient_lastDdlTime";

  /** How the keys of the figures that only Skep keeps start. */
  public static final String STATISTICS = "skep.statistics.";

  private PropertyMaps() {}

  /** Whether the property is Skep's own bookkeeping, which users are not shown. */
  public static boolean isInternal(String key) {
    return key.equals(Layout.COLUMNS_CHANGED) || key.startsWith(STATISTICS);
  }

  public static Map<String, String> merge(
      Map<String, String> properties, Map<String, String> changes) {
    Map<String, String> merged = new LinkedHashMap<>(properties);
    merged.putAll(changes);
    return merged;
  }

  public static Map<String, String> without(
      Map<String, String> properties, Collection<String> keys) {
    return Maps.filterKeys(properties, key -> !keys.contains(key));
  }

  /** The properties with the time of a creation. */
  public static Map<String, String> created(
      Map<String, String> properties, StatementContext context) {
    return merge(properties, Map.of(LAST_DDL_TIME, now(context)));
  }

  /** The properties with the time and the author of a change. */
  public static Map<String, String> modified(
      Map<String, String> properties, StatementContext context) {
    return merge(
        created(properties, context),
        ImmutableMap.of(
            "last_modified_by", context.environment().user(), "last_modified_time", now(context)));
  }

  private static String now(StatementContext context) {
    return Long.toString(context.startTime().getEpochSecond());
  }
}
