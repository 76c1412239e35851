package dev.skep.hbase;

import dev.skep.core.error.ErrorCode;

/** The ways in which a table in HBase can fail. */
final class HBaseErrors {
  static final ErrorCode INVALID_HBASE_TABLE =
      ErrorCode.semantic("INVALID_HBASE_TABLE", "Invalid definition of the HBase table %s: %s");
  static final ErrorCode INVALID_HBASE_ROW =
      ErrorCode.execution("INVALID_HBASE_ROW", "HBase cannot store a row of %s: %s");
  static final ErrorCode HBASE_UNREACHABLE =
      ErrorCode.execution(
          "HBASE_UNREACHABLE", "Cannot reach HBase through %s (hbase.zookeeper.quorum): %s");
  static final ErrorCode HBASE_FAILED =
      ErrorCode.execution(
          "HBASE_FAILED", "Cannot %s the HBase table %s at %s (hbase.zookeeper.quorum): %s");

  private HBaseErrors() {}
}
