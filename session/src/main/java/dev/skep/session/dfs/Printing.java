package dev.skep.session.dfs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteStreams;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.storage.scan.Batches;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** {@code -cat}, {@code -text}, {@code -head} and {@code -tail}. */
final class Printing {
  private static final int EXCERPT_BYTES = 1024;
  private static final String GZIP_MAGIC = "\u001f\u008b";
  private static final String SEQUENCE_FILE_MAGIC = "SEQ\6";
  private static final Pattern COMPRESSED =
      Pattern.compile(".*\\.(bz2|deflate|lz4|lzo|lzo_deflate|snappy|zst)");

  private Printing() {}

  static void cat(Invocation call) {
    call.forEach(call.operands(), item -> print(call, item, 0, Long.MAX_VALUE));
  }

  static void head(Invocation call) {
    call.forEach(call.operands(), item -> print(call, item, 0, EXCERPT_BYTES));
  }

  static void tail(Invocation call) {
    if (call.operands().getFirst().equals("-f")) {
      throw new UsageException("Skep does not support following a file");
    }
    call.forEach(
        call.operands(),
        item ->
            print(call, item, Math.max(0, item.status().size() - EXCERPT_BYTES), EXCERPT_BYTES));
  }

  /** Like {@code -cat}, but unpacks compressed files and SequenceFiles. */
  static void text(Invocation call) {
    call.forEach(
        call.operands(),
        item -> {
          String start;
          try (InputStream in = call.files().read(item.file())) {
            start = new String(in.readNBytes(SEQUENCE_FILE_MAGIC.length()), ISO_8859_1);
          }
          if (start.startsWith(GZIP_MAGIC)) {
            try (InputStream in = new GZIPInputStream(call.files().read(item.file()))) {
              in.transferTo(call.console().output());
            }
          } else if (start.equals(SEQUENCE_FILE_MAGIC)) {
            // Hadoop prints a key and a tab before each value, and Hive's keys are empty.
            printRecords(call, item, StorageFormat.SEQUENCEFILE, "\t");
          } else if (COMPRESSED.matcher(item.status().name()).matches()) {
            printRecords(call, item, StorageFormat.TEXTFILE, "");
          } else {
            print(call, item, 0, Long.MAX_VALUE);
          }
        });
  }

  /** Reads the file as a table whose one column is the whole record. */
  private static void printRecords(Invocation call, Item item, StorageFormat format, String prefix)
      throws IOException {
    Table lines =
        Table.of(
                new TableName("dfs", "text"),
                List.of(new TableColumn("line", PrimitiveType.STRING)),
                Owner.user(""),
                Instant.EPOCH)
            .withStorage(Storage.NONE.withFormat(format).withLocation(item.location().toString()))
            .withProperties(
                Map.of(
                    "serialization.last.column.takes.rest", "true", "skep.input.check", "false"));
    TableScan scan =
        TableScan.plan(
            ScanSpec.of(lines, List.of(), List.of(new ScanField.Stored(0))),
            call.context().storageContext());
    OutputStream out = new BufferedOutputStream(call.console().output());
    Batches.forEach(
        scan,
        batch -> {
          for (int row = 0; row < batch.rows(); row++) {
            Bytes line =
                batch.column(0).isNull(row) ? Bytes.of("\\N") : batch.column(0).getBytes(row);
            out.write(prefix.getBytes(ISO_8859_1));
            out.write(line.array(), line.offset(), line.length());
            out.write('\n');
          }
        });
    out.flush();
  }

  private static void print(Invocation call, Item item, long start, long length)
      throws IOException {
    try (InputStream in = call.files().read(item.file())) {
      in.skipNBytes(start);
      ByteStreams.limit(in, length).transferTo(call.console().output());
    }
  }
}
