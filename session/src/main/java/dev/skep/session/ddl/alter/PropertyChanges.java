package dev.skep.session.ddl.alter;

import com.google.common.collect.Lists;
import dev.skep.catalog.Protection;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.statistics.Statistics;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Text;
import java.util.Map;

/** Changes the properties of a table, or of one of its partitions. */
final class PropertyChanges {
  private static final ErrorCode PROPERTY_NOT_FOUND =
      ErrorCode.semantic(
          "PROPERTY_NOT_FOUND",
          10215,
          "%s has no property '%s'. If that is expected, write UNSET TBLPROPERTIES IF EXISTS");

  private PropertyChanges() {}

  static Table set(Table before, Map<String, String> properties) {
    Statistics.checkCounts(properties);
    return before.withProperties(PropertyMaps.merge(before.properties(), properties));
  }

  static Table unset(Table before, Alteration.UnsetProperties unset) {
    for (Text key : unset.keys()) {
      if (!unset.ifExists() && !before.properties().containsKey(key.value())) {
        throw PROPERTY_NOT_FOUND
            .at(key.span(), before.name(), key.value())
            .suggest(NearMiss.closest(key.value(), before.properties().keySet()));
      }
    }
    return before.withProperties(
        PropertyMaps.without(before.properties(), Lists.transform(unset.keys(), Text::value)));
  }

  static Table protect(Table before, Alteration.Protect protect) {
    Protection old = Protection.of(before.properties());
    boolean on = protect.enable();
    Protection changed =
        switch (protect.mode()) {
          case OFFLINE -> new Protection(old.noDrop(), old.noDropCascade(), on);
          case NO_DROP -> new Protection(on, false, old.offline());
          case NO_DROP_CASCADE -> new Protection(on, on, old.offline());
        };
    return before.withProperties(changed.applyTo(before.properties()));
  }
}
