package dev.skep.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jline.utils.WCWidth;

/** An aligned table for people. A long result comes as several, so that it is never held whole. */
final class TableWriter implements ResultWriter {
  private static final int PAGE_ROWS = 1000;

  private final List<Field> columns;
  private final ValuePrinter values;
  private final OutputStream out;
  private final List<List<String>> page = new ArrayList<>();

  TableWriter(List<Field> columns, ValuePrinter values, OutputStream out) {
    this.columns = columns;
    this.values = values;
    this.out = out;
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      if (page.size() == PAGE_ROWS) {
        printPage();
      }
      List<String> cells = new ArrayList<>();
      for (Vector column : batch.columns()) {
        cells.add(visible(values.display(column.type(), column.get(row))));
      }
      page.add(cells);
    }
  }

  @Override
  public void finish() throws IOException {
    printPage();
    out.flush();
  }

  private void printPage() throws IOException {
    List<String> header = columns.stream().map(column -> visible(column.name())).toList();
    int[] widths = header.stream().mapToInt(TableWriter::width).toArray();
    for (List<String> cells : page) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], width(cells.get(column)));
      }
    }
    StringJoiner rule = new StringJoiner("-+-", "+-", "-+\n");
    for (int width : widths) {
      rule.add("-".repeat(width));
    }
    StringBuilder text = new StringBuilder(rule + line(header, widths) + rule);
    page.forEach(cells -> text.append(line(cells, widths)));
    out.write(text.append(rule).toString().getBytes(UTF_8));
    page.clear();
  }

  private String line(List<String> cells, int[] widths) {
    StringJoiner line = new StringJoiner(" | ", "| ", " |\n");
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(widths[column] - width(cell));
      line.add(columns.get(column).type().isNumeric() ? padding + cell : cell + padding);
    }
    return line.toString();
  }

  /** Control characters would break the grid, or give commands to the terminal. */
  private static String visible(String text) {
    StringBuilder shown = new StringBuilder();
    for (int index = 0; index < text.length(); index++) {
      char unit = text.charAt(index);
      switch (unit) {
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        case '\t' -> shown.append("\\t");
        default ->
            shown.append(Character.isISOControl(unit) ? "\\%03o".formatted((int) unit) : unit);
      }
    }
    return shown.toString();
  }

  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
