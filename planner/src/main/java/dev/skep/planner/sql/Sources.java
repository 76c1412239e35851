package dev.skep.planner.sql;

import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.SharedScan;
import java.util.List;
import java.util.Optional;

/** How an engine names, after FROM, the rows that do not come from SQL. */
public interface Sources {
  /**
   * A table, a table function's call or a query in brackets, without an alias.
   *
   * @param columnNames its name for each output column of the plan node
   */
  record Relation(String sql, List<String> columnNames) {}

  Relation scan(Scan scan);

  Relation shared(SharedScan scan);

  Relation script(Script script);

  /** Nothing where the rows are best spelt out. */
  Optional<Relation> inline(InlineRows rows);
}
