package dev.skep.session;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.vector.Batch;

/** A row as Hive's command line prints it. */
public final class RowText {
  private RowText() {}

  /** Appends the values joined by tabs, with no line end. */
  public static void append(Batch batch, int row, ValuePrinter values, TextBuffer out) {
    for (int column = 0; column < batch.columns().size(); column++) {
      if (column > 0) {
        out.append('\t');
      }
      values.appendDisplay(batch.column(column), row, out);
    }
  }
}
