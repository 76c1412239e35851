package dev.skep.planner.plan;

import java.util.List;

/** Pairs the rows for which the condition is TRUE. A cross join has the condition TRUE. */
public record Join(Kind kind, Plan left, Plan right, Term condition) implements Plan {
  /** What becomes of the rows that have, or lack, a partner. */
  public enum Kind {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    /** Each left row that has a partner, once. */
    SEMI,
    /** Each left row that has no partner. */
    ANTI;

    public boolean outputsRight() {
      return this != SEMI && this != ANTI;
    }
  }

  @Override
  public List<Column> output() {
    return kind.outputsRight() ? Plans.concat(left.output(), right.output()) : left.output();
  }

  @Override
  public List<Plan> inputs() {
    return List.of(left, right);
  }
}
