package dev.skep.format.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.type.Field;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.container.LineLayout;
import dev.skep.format.records.container.LineWriter;
import dev.skep.format.records.delimited.Dialect;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.OutputCheck;
import dev.skep.format.records.serde.SerDe;
import dev.skep.format.records.serde.TabularSerDe;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Starts text files, so that a table reads back each row that is written to it. */
final class TextWriters {
  private TextWriters() {}

  static BatchWriter open(
      OutputStream output, Layout layout, SerDe serde, LineLayout lines, OutputCheck check)
      throws IOException {
    byte[] lineEnd = {Dialect.delimiter(layout.property("line.delim"), '\n')};
    if (check != OutputCheck.ROWS) {
      return new RecordBatchWriter(serde.encoder(), new LineWriter(output, lineEnd, 0));
    }
    // Later readers will not have this session's settings, so only the table's delimiter counts.
    byte[] delimiter =
        layout.property(TextFormat.RECORD_DELIMITER.key()).orElse("").getBytes(UTF_8);
    SerDe.Encoder encoder = withinOneLine(serde, layout.columns(), delimiter);
    LineWriter writer =
        new LineWriter(
            output, delimiter.length > 0 ? delimiter : new byte[] {'\n'}, lines.footerLines());
    // Hive writes no header, and then skips the first rows in its place.
    ByteSink header = new ByteSink();
    for (int line = 1; line <= lines.headerLines(); line++) {
      if (line == lines.headerLines() && serde instanceof TabularSerDe tabular) {
        writeNames(layout.columns(), tabular.separator(), delimiter, header);
      }
      writer.write(header);
    }
    return new RecordBatchWriter(encoder, writer);
  }

  private static void writeNames(
      List<Field> columns, String separator, byte[] delimiter, ByteSink header) {
    header.writeUtf8(String.join(separator, columns.stream().map(Field::name).toList()));
    if (breaks(header, delimiter)) {
      header.clear();
    }
  }

  private static SerDe.Encoder withinOneLine(SerDe serde, List<Field> columns, byte[] delimiter) {
    SerDe.Encoder encoder = serde.encoder();
    return (batch, row, record) -> {
      encoder.encode(batch, row, record);
      if (!breaks(record, delimiter)) {
        return;
      }
      if (delimiter.length > 0) {
        String text = new String(delimiter, UTF_8);
        throw OutputCheck.ROWS.refuse(
            columns,
            batch,
            row,
            value -> value.contains(text),
            "holds the row delimiter " + Literals.quote(text),
            "choose another delimiter, or use STORED AS ORC");
      }
      throw OutputCheck.ROWS.refuse(
          columns,
          batch,
          row,
          value -> value.contains("\n") || value.contains("\r"),
          serde.isBinary() ? "is written with the bytes of a line break" : "holds a line break",
          serde.lineBreakRemedy());
    };
  }

  private static boolean breaks(ByteSink record, byte[] delimiter) {
    int end = record.size();
    if (delimiter.length == 0) {
      return ByteSearch.indexOfLineEnd(record.array(), 0, end) < end;
    }
    // The end of a record and the start of its delimiter may spell the delimiter too.
    record.write(delimiter);
    boolean early = ByteSearch.indexOf(record.array(), 0, record.size(), delimiter) < end;
    record.truncate(end);
    return early;
  }
}
