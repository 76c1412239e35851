package dev.skep.storage.scan;

import dev.skep.catalog.Table;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;

/** One column of a scan's output. */
public sealed interface ScanField {
  /** A column in the files, by its position in {@link Table#columns}. */
  record Stored(int index) implements ScanField {}

  /** A partition column, by its position in {@link Table#partitionColumns}. */
  record Partitioning(int index) implements ScanField {}

  /** What is known of a row without being in it. */
  enum Virtual implements ScanField {
    /** {@code INPUT__FILE__NAME}. */
    FILE_NAME,
    /** {@code BLOCK__OFFSET__INSIDE__FILE}. */
    BLOCK_OFFSET,
    /** A number that grows, with gaps, in the order of partitions, files and rows. */
    ROW_POSITION
  }

  default Type type(Table table) {
    return switch (this) {
      case Stored stored -> table.columns().get(stored.index()).type();
      case Partitioning partitioning -> table.partitionColumns().get(partitioning.index()).type();
      case Virtual virtual ->
          virtual == Virtual.FILE_NAME ? PrimitiveType.STRING : PrimitiveType.BIGINT;
    };
  }
}
