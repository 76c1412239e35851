package dev.skep.functions.number;

import static dev.skep.core.type.PrimitiveType.TIMESTAMP;

import dev.skep.core.vector.Vector;

/** Doubles in vectors. */
public final class Doubles {
  private Doubles() {}

  /** A double, or a timestamp as its seconds since 1970 in UTC. */
  public static double get(Vector vector, int row) {
    return vector.type() == TIMESTAMP
        ? (double) vector.getSeconds(row) + vector.getNanos(row) / 1e9
        : vector.getDouble(row);
  }
}
