package dev.skep.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.session.RowText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Rows as Hive prints them: values joined by tabs, with nothing quoted. */
final class HiveWriter implements ResultWriter {
  private static final Setting<Boolean> HEADER =
      Setting.ofBoolean("hive.cli.print.header", false)
          .doc("Whether a line of column names comes before the rows.");
  private static final Setting<Boolean> ESCAPE_LINE_BREAKS =
      Setting.ofBoolean("hive.cli.print.escape.crlf", false)
          .doc("Whether line breaks inside a value are printed as `\\r` and `\\n`.");

  private final ValuePrinter values;
  private final OutputStream out;
  private final boolean escapeLineBreaks;
  private final TextBuffer line = new TextBuffer();

  HiveWriter(List<Field> columns, Settings settings, ValuePrinter values, OutputStream out)
      throws IOException {
    this.values = values;
    this.out = out;
    escapeLineBreaks = settings.get(ESCAPE_LINE_BREAKS);
    if (settings.get(HEADER)) {
      out.write(columns.stream().map(Field::name).collect(joining("\t", "", "\n")).getBytes(UTF_8));
    }
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      RowText.append(batch, row, values, line.clear());
      if (escapeLineBreaks) {
        out.write(
            (line.toString().replace("\r", "\\r").replace("\n", "\\n") + "\n").getBytes(UTF_8));
      } else {
        line.append('\n').writeTo(out);
      }
    }
  }

  @Override
  public void finish() throws IOException {
    out.flush();
  }
}
