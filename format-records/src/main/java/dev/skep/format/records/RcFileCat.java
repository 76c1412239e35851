package dev.skep.format.records;

import static java.util.Objects.requireNonNull;

import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.container.RcFileReader;
import dev.skep.format.records.container.RcFileReader.ColumnSize;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SeekableByteChannel;

/** Prints an RCFile as Hive's {@code rcfilecat} does: cells as they are stored, with no SerDe. */
public final class RcFileCat {
  private static final String ROW_END = "\r\n";

  /** What to print. */
  public enum Report {
    ROWS,
    COLUMN_SIZES,
    COLUMN_SIZES_PRETTY,
    FILE_SIZES
  }

  private RcFileCat() {}

  /** Reports on the groups of rows in a range of the file. A negative length means the rest. */
  public static void run(
      FileSystem files,
      Location file,
      long start,
      long length,
      Report report,
      OutputStream output) {
    long end = length < 0 ? Long.MAX_VALUE : start + length;
    try (SeekableByteChannel channel = files.open(file);
        RcFileReader reader =
            new RcFileReader(channel, start, end, column -> report == Report.ROWS)) {
      ByteSink text = new ByteSink();
      long total = 0;
      for (int rows = reader.next(); rows > 0; rows = reader.next()) {
        total += rows;
        if (report == Report.ROWS) {
          appendRows(reader, rows, text);
          text.drainTo(output);
        }
      }
      appendSizes(reader, total, report, text);
      text.drainTo(output);
    } catch (IOException e) {
      throw DataFileErrors.unreadable(file, e);
    }
  }

  private static void appendRows(RcFileReader reader, int rows, ByteSink text) {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < reader.columnCount(); column++) {
        Slices cells = requireNonNull(reader.cells(column));
        text.write(cells.bytes(), cells.start(row), cells.length(row));
        text.writeUtf8(column + 1 < reader.columnCount() ? "\t" : ROW_END);
      }
    }
  }

  private static void appendSizes(RcFileReader reader, long rows, Report report, ByteSink text) {
    long plain = 0;
    long stored = 0;
    for (int column = 0; column < reader.columnCount(); column++) {
      ColumnSize size = reader.size(column);
      plain += size.plain();
      stored += size.stored();
      if (report == Report.COLUMN_SIZES) {
        text.writeUtf8(column + "\t" + size.plain() + "\t" + size.stored() + ROW_END);
      } else if (report == Report.COLUMN_SIZES_PRETTY) {
        text.writeUtf8(
            "Column "
                + column
                + ": Uncompressed size: "
                + size.plain()
                + " Compressed size: "
                + size.stored()
                + "\n");
      }
    }
    if (report == Report.FILE_SIZES) {
      text.writeUtf8(
          "File size (uncompressed): "
              + plain
              + ". File size (compressed): "
              + stored
              + ". Number of rows: "
              + rows
              + ".\n");
    }
  }
}
