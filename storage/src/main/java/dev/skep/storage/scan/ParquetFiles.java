package dev.skep.storage.scan;

import dev.skep.storage.format.ParquetColumn;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files of a scan that an engine's own Parquet reader reads exactly as ours does. A STRING is
 * any byte array, and so must be read as a blob.
 *
 * @param columns for each {@link ScanField.Stored} field in order, the column of every file
 */
public record ParquetFiles(List<ParquetColumn> columns, List<ParquetFiles.File> files) {
  /** A file on this machine's disk, with the value of each of the table's partition columns. */
  public record File(Path path, List<@Nullable Object> partitionValues) {}
}
