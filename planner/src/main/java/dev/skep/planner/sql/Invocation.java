package dev.skep.planner.sql;

import org.jspecify.annotations.Nullable;

/**
 * What goes with an aggregate function wherever it is called for one measure or window.
 *
 * @param order the keys by which the function must see its rows, or nothing
 * @param window what stands in the brackets after OVER, or null in a GROUP BY
 */
public record Invocation(boolean distinct, String order, @Nullable String window) {
  /** The call of a function with this name. */
  public String of(String function, String... arguments) {
    StringBuilder sql =
        new StringBuilder(function)
            .append(distinct ? "(DISTINCT " : "(")
            .append(String.join(", ", arguments));
    if (!order.isEmpty()) {
      sql.append(" ORDER BY ").append(order);
    }
    sql.append(')');
    if (window != null) {
      sql.append(" OVER (").append(window).append(')');
    }
    return sql.toString();
  }
}
