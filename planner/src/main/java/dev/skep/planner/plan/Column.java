package dev.skep.planner.plan;

import dev.skep.core.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * A column that one node of the plan makes and others pass on. As an expression it is that column's
 * value: in the input row or, inside a subquery, in the current row of an enclosing query.
 *
 * @param id unique within the statement
 * @param name a label for EXPLAIN, which need not be unique
 */
public record Column(int id, String name, Type type) implements Term {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column column && column.id == id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
