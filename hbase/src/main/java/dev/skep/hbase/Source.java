package dev.skep.hbase;

/** Where in an HBase row one column's value is: an entry of {@code hbase.columns.mapping}. */
sealed interface Source {
  /** A source in a column family. */
  sealed interface InFamily extends Source {
    byte[] family();
  }

  /** {@code :key}. */
  record Key(boolean binary) implements Source {}

  /** {@code :timestamp}, that of the row's newest cell. */
  record Timestamp() implements Source {}

  /** {@code family:qualifier}. */
  record OneCell(byte[] family, byte[] qualifier, boolean binary) implements InFamily {}

  /**
   * {@code family:} or {@code family:prefix.*}, as a map from qualifiers to values.
   *
   * @param hidesPrefix whether the map's keys are the qualifiers without the prefix
   */
  record Cells(
      byte[] family, byte[] prefix, boolean hidesPrefix, boolean binaryKeys, boolean binaryValues)
      implements InFamily {}
}
