package dev.skep.format.parquet;

import dev.skep.core.vector.WritableVector;

/** Turns the stored values of one primitive field into those of a table's type. */
sealed interface Leaf {
  /** For BOOLEAN, INT32 and INT64, and for the bits of FLOAT and DOUBLE. */
  @FunctionalInterface
  non-sealed interface OfNumbers extends Leaf {
    void set(WritableVector target, int row, long value);
  }

  /** For INT96 and byte arrays. */
  @FunctionalInterface
  non-sealed interface OfBytes extends Leaf {
    void set(WritableVector target, int row, byte[] array, int offset, int length);
  }
}
