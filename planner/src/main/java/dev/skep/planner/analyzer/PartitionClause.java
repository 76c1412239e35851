package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.DYNAMIC_ABOVE_STATIC;
import static dev.skep.planner.SemanticErrors.DYNAMIC_DISABLED;
import static dev.skep.planner.SemanticErrors.DYNAMIC_STRICT;
import static dev.skep.planner.SemanticErrors.INVALID_PARTITION;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.NearMiss;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks the PARTITION clause of an INSERT against the table. */
public final class PartitionClause {
  public static final Setting<Boolean> DYNAMIC =
      Setting.ofBoolean("hive.exec.dynamic.partition", true)
          .doc("Whether an INSERT may take partition values from its rows.");
  public static final Setting<String> DYNAMIC_MODE =
      Setting.ofString("hive.exec.dynamic.partition.mode", "nonstrict")
          .doc(
              "With `strict`, an INSERT must give the first partition column a value. Anything else is not strict.");

  private PartitionClause() {}

  /** The entries that have values, in the table's order. The remaining columns are dynamic. */
  static List<PartitionSpec.Entry> staticEntries(
      Destination.Table destination, Table table, Settings settings) {
    PartitionSpec spec = destination.partition();
    List<PartitionSpec.Entry> entries = spec == null ? List.of() : inTableOrder(spec, table);
    List<PartitionSpec.Entry> fixed =
        entries.stream().takeWhile(entry -> entry.value() != null).toList();
    if (entries.stream().skip(fixed.size()).anyMatch(entry -> entry.value() != null)) {
      throw DYNAMIC_ABOVE_STATIC.at(destination.span());
    }
    if (fixed.size() < table.partitionColumns().size()) {
      checkDynamicAllowed(destination, fixed.isEmpty(), settings);
    }
    return fixed;
  }

  private static List<PartitionSpec.Entry> inTableOrder(PartitionSpec spec, Table table) {
    List<String> columns = Lists.transform(table.partitionColumns(), TableColumn::name);
    Map<String, PartitionSpec.Entry> byName = new HashMap<>();
    for (PartitionSpec.Entry entry : spec.entries()) {
      Identifier column = entry.column();
      if (!columns.contains(column.name())) {
        throw INVALID_PARTITION
            .at(column.span(), column + " is no partition column of " + table.name())
            .suggest(NearMiss.closest(column.name(), columns));
      }
      if (byName.put(column.name(), entry) != null) {
        throw INVALID_PARTITION.at(column.span(), column + " is named twice");
      }
    }
    if (byName.size() < columns.size()) {
      throw INVALID_PARTITION.at(
          spec.span(),
          "it must name every partition column of %s: %s"
              .formatted(table.name(), String.join(", ", columns)));
    }
    return columns.stream().map(column -> requireNonNull(byName.get(column))).toList();
  }

  private static void checkDynamicAllowed(
      Destination.Table destination, boolean allDynamic, Settings settings) {
    if (!settings.get(DYNAMIC)) {
      throw DYNAMIC_DISABLED.at(destination.span(), DYNAMIC.key());
    }
    if (allDynamic && settings.get(DYNAMIC_MODE).strip().equalsIgnoreCase("strict")) {
      throw DYNAMIC_STRICT.at(destination.span(), DYNAMIC_MODE.key());
    }
    if (destination.ifNotExists()) {
      throw INVALID_PARTITION.at(
          destination.span(), "IF NOT EXISTS needs a value for each partition column");
    }
  }
}
