package dev.skep.web.api;

import com.google.common.collect.Lists;
import dev.skep.core.type.Field;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** RFC 4180, for spreadsheets. NULL is an empty cell, and the empty string is "". */
final class CsvFormat implements DownloadFormat {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(?:\\.\\d++)?(?:E-?\\d++)?");

  /** Spreadsheets skip blanks before a formula, and some take the wide forms of its signs. */
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[-=+@＝＋－＠]");

  @Override
  public String contentType() {
    return "text/csv; charset=utf-8";
  }

  @Override
  public void writeHeader(List<Field> columns, Writer out) throws IOException {
    // Without this mark, Excel reads the file in the system's code page.
    out.write('\uFEFF');
    writeRow(Lists.transform(columns, Field::name), out);
  }

  @Override
  public void writeRow(List<? extends @Nullable Object> row, Writer out) throws IOException {
    String separator = "";
    for (Object cell : row) {
      out.append(separator).append(cell == null ? "" : escaped(Cells.text(cell)));
      separator = ",";
    }
    out.write("\r\n");
  }

  private static String escaped(String text) {
    if (NUMBER.matcher(text).matches()) {
      return text;
    }
    String mark = FORMULA.matcher(text).lookingAt() ? "'" : "";
    return '"' + mark + text.replace("\"", "\"\"") + '"';
  }
}
