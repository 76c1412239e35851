package dev.skep.planner.plan;

/**
 * Rows that are computed once, spilled if need be, and read by several {@link SharedScan}s: the
 * source of a multi-insert, or a WITH query that is used more than once. It is never correlated.
 */
public record Shared(int id, String name, Plan plan) {
  public Shared on(Plan other) {
    return new Shared(id, name, other);
  }
}
