package dev.skep.format.records.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.storage.format.Layout;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import java.util.Optional;

/** Lets a SerDe of UTF-8 text work on records in another {@code serialization.encoding}. */
public record EncodedSerDe(SerDe utf8, Charset charset, List<Field> columns, OutputCheck check)
    implements SerDe {

  public static SerDe of(SerDe utf8, Charset charset, Layout layout, Settings settings) {
    boolean needless = charset.equals(UTF_8) || utf8.isBinary();
    return needless
        ? utf8
        : new EncodedSerDe(utf8, charset, layout.columns(), OutputCheck.of(layout, settings));
  }

  @Override
  public Decoder decoder(List<Integer> wanted) {
    return Rewriting.decoder(
        utf8.decoder(wanted),
        (bytes, start, end, output) ->
            output.writeUtf8(new String(bytes, start, end - start, charset)));
  }

  @Override
  public String lineBreakRemedy() {
    return utf8.lineBreakRemedy();
  }

  @Override
  public Encoder encoder() {
    if (!charset.canEncode()) {
      throw ErrorCode.NOT_SUPPORTED.of("writing in the encoding " + charset);
    }
    Encoder encoder = utf8.encoder();
    CharsetEncoder repertoire = charset.newEncoder();
    return (batch, row, record) -> {
      encoder.encode(batch, row, record);
      String text = new String(record.array(), 0, record.size(), UTF_8);
      if (check == OutputCheck.ROWS && !repertoire.canEncode(text)) {
        throw check.refuse(
            columns,
            batch,
            row,
            value -> !repertoire.canEncode(value),
            "has a character that " + charset + " lacks",
            "set '" + SerDeProperties.ENCODING + "'='UTF-8'");
      }
      record.clear();
      record.write(text.getBytes(charset));
    };
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return utf8.definedColumns();
  }
}
