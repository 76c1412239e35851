package dev.skep.storage.format;

import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/**
 * A file format bound to one {@link Layout}. Many threads use it at once.
 *
 * <p>A format reports a damaged or foreign file by any {@link IOException}, whose message gives the
 * cause alone: the caller adds the file's name. It never sees an empty file.
 */
public interface FileFormat extends FileMaker {
  /**
   * The columns that the SerDe gives the table in place of the declared ones, as Avro's schema and
   * OpenCSV's strings do. {@link #open} gives values of these types. A column with a null comment
   * keeps the declared one.
   */
  default Optional<List<TableColumn>> definedColumns() {
    return Optional.empty();
  }

  /** The columns that a file itself declares, for {@code CREATE TABLE … LIKE FILE}. */
  default List<TableColumn> columnsOf(FileStatus file) throws IOException {
    throw ErrorCode.NOT_SUPPORTED.of("LIKE FILE for a format whose files declare no columns");
  }

  /**
   * Whether files declare their own columns, so that the format reads an old partition straight
   * into the table's present ones. Other formats read the partition's, which are then converted.
   */
  default boolean evolvesSchema() {
    return false;
  }

  /** Whether a file in the table's folder holds rows; {@code .lzo.index} does not. */
  default boolean holdsRows(FileStatus file) {
    return true;
  }

  /** Cuts a file into ranges of about this size, in file order; or one, if it cannot be cut. */
  List<FileSplit> split(FileStatus file, long targetBytes) throws IOException;

  /**
   * Reads the rows that belong to a range, which may be a {@link FileSplit#prefix}. Fails if the
   * file does not fit the table.
   */
  BatchReader open(FileSplit split, ReadRequest request) throws IOException;

  /** Reads all columns from a stream, such as the output of a {@code TRANSFORM} script. */
  default BatchReader open(InputStream input) throws IOException {
    throw ErrorCode.NOT_SUPPORTED.of("this SerDe for the output of a script");
  }

  /** About how many rows a file has. It may read a footer or the first few kilobytes. */
  long estimateRows(FileStatus file) throws IOException;

  /** Whether reading a few columns costs much the same as finding all. */
  default boolean readsWholeRows() {
    return false;
  }

  /** Fails if {@code LOAD DATA} must refuse the file, as being of another format or ill-fitting. */
  void checkLoad(FileStatus file) throws IOException;

  /**
   * These columns of the file, if it is a Parquet file from which any standard reader gets exactly
   * our values, in the standard type for each.
   */
  default Optional<List<ParquetColumn>> plainParquetColumns(FileStatus file, List<Integer> columns)
      throws IOException {
    return Optional.empty();
  }
}
