package dev.skep.planner.analyzer;

import dev.skep.core.setting.HiveVersion;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.SortKey;
import dev.skep.syntax.tree.SortItem;

/** Where NULLs sort. */
public final class NullOrder {
  public static final Setting<Boolean> NULLS_LAST =
      Setting.ofBoolean("hive.default.nulls.last", true)
          .doc(
              "Whether NULL sorts as the largest value. With `skep.hive.version=3` the default is false.");

  private NullOrder() {}

  static boolean first(SortItem item, Settings settings) {
    return switch (item.nulls()) {
      case FIRST -> true;
      case LAST -> false;
      case UNSPECIFIED -> item.descending() == HiveVersion.get(settings, NULLS_LAST, false);
    };
  }

  static SortKey key(Column column, SortItem item, Settings settings) {
    return new SortKey(column, item.descending(), first(item, settings));
  }
}
