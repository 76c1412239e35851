package dev.skep.planner.plan;

import java.util.List;

/** Pairs the rows for which the condition is TRUE. A cross join has the condition TRUE. */
public record Join(Kind kind, Plan left, Plan right, Term condition, Small small) implements Plan {
  /** The side that a MAPJOIN hint says is small enough for every machine to hold. */
  public enum Small {
    NEITHER,
    LEFT,
    RIGHT
  }

  public Join(Kind kind, Plan left, Plan right, Term condition) {
    this(kind, left, right, condition, Small.NEITHER);
  }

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
