package dev.skep.web.api;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.skep.core.type.Field;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One JSON object for each row, for programs. No value is changed. */
final class JsonLinesFormat implements DownloadFormat {
  private static final Set<String> NOT_IN_JSON = Set.of("NaN", "Infinity", "-Infinity");

  private final List<Field> columns;
  private final List<String> keys = new ArrayList<>();

  JsonLinesFormat(List<Field> columns) {
    this.columns = columns;
    // A reader would keep only the last of two equal keys.
    Set<String> taken = new HashSet<>();
    for (Field column : columns) {
      String key = column.name();
      for (int repeat = 2; !taken.add(key); repeat++) {
        key = column.name() + "_" + repeat;
      }
      keys.add(quoted(key));
    }
  }

  @Override
  public String contentType() {
    return "application/jsonl";
  }

  @Override
  public void writeRow(List<? extends @Nullable Object> row, Writer out) throws IOException {
    for (int index = 0; index < row.size(); index++) {
      out.append(index == 0 ? '{' : ',').append(keys.get(index)).append(':');
      out.append(value(row.get(index), columns.get(index)));
    }
    out.write("}\n");
  }

  private static String value(@Nullable Object cell, Field column) {
    if (cell == null || cell instanceof Boolean) {
      return String.valueOf(cell);
    }
    String text = Cells.text(cell);
    return column.type().isNumeric() && !NOT_IN_JSON.contains(text) ? text : quoted(text);
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }
}
