package dev.skep.session.show;

import static java.util.stream.Collectors.joining;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.secret.Secrets;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.state.StatementContext;
import dev.skep.session.statistics.Statistics;
import dev.skep.syntax.token.StringLiterals;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Chooses and spells the properties that SHOW and DESCRIBE print. */
final class ShownProperties {
  private ShownProperties() {}

  /** All but Skep's own bookkeeping, by key, with secrets hidden. */
  static SortedMap<String, String> visible(Map<String, String> properties) {
    SortedMap<String, String> visible = new TreeMap<>(Secrets.BY_FORM.shown(properties));
    visible.keySet().removeIf(PropertyMaps::isInternal);
    return visible;
  }

  /** The same without statistics. */
  static SortedMap<String, String> declared(Map<String, String> properties) {
    SortedMap<String, String> declared = visible(properties);
    declared.keySet().removeAll(Statistics.KEYS);
    return declared;
  }

  /** The visible properties of a table or of one of its partitions, with today's statistics. */
  static SortedMap<String, String> withStatistics(
      Table table, @Nullable Partition partition, StatementContext context) {
    Map<String, String> properties =
        partition == null ? table.properties() : partition.properties();
    if (partition == null && table.isPartitioned()) {
      SortedMap<String, String> visible = visible(properties);
      visible.put(
          "numPartitions", Integer.toString(context.catalog().partitions(table.name()).size()));
      return visible;
    }
    return visible(
        table.isView() ? properties : Statistics.current(properties, table.storage(), context));
  }

  /** The value with a backslash escape for each quote, backslash and control character. */
  static String escape(String value) {
    String literal = StringLiterals.quote(value);
    return literal.substring(1, literal.length() - 1).replace("\\'", "'").replace("\"", "\\\"");
  }

  /** The list that follows a keyword such as TBLPROPERTIES, one property to a line. */
  static String clause(Map<String, String> properties) {
    return properties.entrySet().stream()
        .map(
            property ->
                "  "
                    + StringLiterals.quote(property.getKey())
                    + "="
                    + StringLiterals.quote(property.getValue()))
        .collect(joining(", \n", "\n", ")"));
  }
}
