package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.CharType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Vector;
import java.time.ZoneId;

/** Casts to STRING, VARCHAR, CHAR and BINARY. */
final class ToText {
  private static final Bytes TRUE = Bytes.of("TRUE");
  private static final Bytes FALSE = Bytes.of("FALSE");

  private ToText() {}

  static Conversion create(Type from, Type to, ZoneId zone) {
    TextSource text = textOf(from, to, zone);
    return switch (to) {
      case VarcharType(int length) ->
          (source, row, result) ->
              result.setBytes(row, Utf8Text.toVarchar(text.read(source, row), length));
      case CharType(int length) ->
          (source, row, result) ->
              result.setBytes(row, Utf8Text.toChar(text.read(source, row), length));
      default -> (source, row, result) -> result.setBytes(row, text.read(source, row));
    };
  }

  private static TextSource textOf(Type from, Type to, ZoneId zone) {
    if (from == BOOLEAN) {
      return (source, row) -> source.getLong(row) != 0 ? TRUE : FALSE;
    }
    // CHAR keeps its padding only as BINARY.
    if (from.isText() && !(from instanceof CharType && to == BINARY)) {
      return Vector::getBytes;
    }
    ValuePrinter printer = new ValuePrinter(zone);
    TextBuffer buffer = new TextBuffer();
    return (source, row) -> {
      printer.appendPrimitive(source, row, buffer.clear());
      return Bytes.wrap(buffer.array(), 0, buffer.length());
    };
  }

  /** Gives the text of a row, which is valid until the next call. */
  private interface TextSource {
    Bytes read(Vector source, int row);
  }
}
