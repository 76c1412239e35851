package dev.skep.cli.output;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A header, then rows quoted as RFC 4180 says. NULL is an empty cell, and the empty string "". */
final class CsvWriter implements ResultWriter {
  private final ValuePrinter values;
  private final OutputStream out;
  private final TextBuffer line = new TextBuffer();
  private final TextBuffer cell = new TextBuffer();

  CsvWriter(List<Field> columns, ValuePrinter values, OutputStream out) throws IOException {
    this.values = values;
    this.out = out;
    for (Field column : columns) {
      cell.clear().append(column.name());
      appendCell();
      line.append(',');
    }
    endLine();
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      for (Vector column : batch.columns()) {
        if (!column.isNull(row)) {
          values.appendDisplay(column, row, cell.clear());
          appendCell();
        }
        line.append(',');
      }
      endLine();
    }
  }

  private void appendCell() {
    if (!needsQuotes()) {
      line.append(cell.array(), 0, cell.length());
      return;
    }
    line.append('"');
    for (int index = 0; index < cell.length(); index++) {
      byte unit = cell.array()[index];
      if (unit == '"') {
        line.append('"');
      }
      line.append(unit);
    }
    line.append('"');
  }

  private boolean needsQuotes() {
    for (int index = 0; index < cell.length(); index++) {
      if (",\"\r\n".indexOf(cell.array()[index]) >= 0) {
        return true;
      }
    }
    return cell.length() == 0;
  }

  /** Puts the line's end in the place of its last comma. */
  private void endLine() throws IOException {
    line.truncate(line.length() - 1);
    line.append('\n').writeTo(out);
    line.clear();
  }

  @Override
  public void finish() throws IOException {
    out.flush();
  }
}
