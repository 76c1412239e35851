package dev.skep.format.records.serde;

import dev.skep.format.records.bytes.ByteSink;
import dev.skep.storage.format.Layout;
import java.util.List;

/**
 * The lines of a script under {@code hive.transform.escape.input}. The SerDe's fields end in ^A,
 * for which the script has a tab; tabs, line breaks and backslashes within them are escaped.
 */
public record ScriptEscapes(SerDe plain) implements SerDe {
  private static final String ESCAPED = "\t\n\r\\";
  private static final String LETTERS = "tnr\\";

  public static SerDe around(SerDe serde, Layout layout) {
    return SerDeProperties.flag(layout, "hive.transform.escape.input", false)
        ? new ScriptEscapes(serde)
        : serde;
  }

  @Override
  public Decoder decoder(List<Integer> columns) {
    return Rewriting.decoder(plain.decoder(columns), ScriptEscapes::unescape);
  }

  @Override
  public Encoder encoder() {
    Encoder encoder = plain.encoder();
    ByteSink line = new ByteSink();
    return (batch, row, record) -> {
      line.clear();
      encoder.encode(batch, row, line);
      for (int index = 0; index < line.size(); index++) {
        byte next = line.array()[index];
        int escape = ESCAPED.indexOf(next);
        if (escape >= 0) {
          record.write('\\');
          record.write(LETTERS.charAt(escape));
        } else {
          record.write(next == '\1' ? '\t' : next);
        }
      }
    };
  }

  private static void unescape(byte[] bytes, int start, int end, ByteSink output) {
    for (int position = start; position < end; position++) {
      byte next = bytes[position];
      int escape = next == '\\' && position + 1 < end ? LETTERS.indexOf(bytes[position + 1]) : -1;
      if (escape >= 0) {
        output.write(ESCAPED.charAt(escape));
        position++;
      } else {
        output.write(next == '\t' ? '\1' : next);
      }
    }
  }
}
