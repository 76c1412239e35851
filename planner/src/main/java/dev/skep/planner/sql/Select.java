package dev.skep.planner.sql;

import dev.skep.planner.plan.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A SELECT that is being built, clause by clause in the order of their evaluation. A plan node adds
 * its clause to the select of its input unless a later clause is already there.
 */
final class Select {
  /** The last clause that a select has. */
  enum Stage {
    /** One item after FROM. */
    SOURCE,
    JOINED,
    FILTERED,
    /** Some columns are computed, so SQL that read them would compute them again. */
    COMPUTED,
    LIMITED
  }

  private final Map<Column, String> columns = new HashMap<>();
  private final StringBuilder from;
  private final List<String> conditions = new ArrayList<>();
  private final StringBuilder lastClauses = new StringBuilder();
  private Stage stage = Stage.SOURCE;

  /** A select whose rows come from one item, or that has one row if the item is empty. */
  Select(String source) {
    from = new StringBuilder(source);
  }

  static String nameOf(int position) {
    return "c" + position;
  }

  boolean isPast(Stage other) {
    return stage.compareTo(other) > 0;
  }

  boolean hasSource() {
    return !from.isEmpty();
  }

  /** The SQL of each column, as the next clause would read it. */
  Map<Column, String> columns() {
    return columns;
  }

  void join(String kind, Select right, String condition) {
    from.append(' ')
        .append(kind)
        .append(" JOIN ")
        .append(right.from)
        .append(" ON ")
        .append(condition);
    reach(Stage.JOINED);
  }

  void where(String condition) {
    conditions.add(condition);
    reach(Stage.FILTERED);
  }

  void compute(Map<Column, String> computed) {
    columns.putAll(computed);
    reach(Stage.COMPUTED);
  }

  void groupBy(String keys) {
    if (!keys.isEmpty()) {
      lastClauses.append(" GROUP BY ").append(keys);
    }
    reach(Stage.COMPUTED);
  }

  void orderBy(String keys) {
    if (!keys.isEmpty()) {
      lastClauses.append(" ORDER BY ").append(keys);
      reach(Stage.LIMITED);
    }
  }

  void limit(long offset, long count) {
    lastClauses.append(" LIMIT ").append(count).append(" OFFSET ").append(offset);
    reach(Stage.LIMITED);
  }

  /** The SQL that gives these expressions, named by position. SQL cannot give none. */
  String giving(List<String> items) {
    StringJoiner list =
        new StringJoiner(", ", "SELECT ", "").setEmptyValue("SELECT TRUE AS nothing");
    for (int index = 0; index < items.size(); index++) {
      list.add(items.get(index) + " AS " + nameOf(index));
    }
    StringBuilder sql = new StringBuilder(list.toString());
    if (hasSource()) {
      sql.append(" FROM ").append(from);
    }
    if (!conditions.isEmpty()) {
      sql.append(" WHERE ").append(String.join(" AND ", conditions));
    }
    return sql.append(lastClauses).toString();
  }

  private void reach(Stage reached) {
    if (!isPast(reached)) {
      stage = reached;
    }
  }
}
