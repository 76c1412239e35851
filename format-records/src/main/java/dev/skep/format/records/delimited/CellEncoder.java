package dev.skep.format.records.delimited;

import dev.skep.core.error.SkepException;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Vector;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.serde.ColumnarSerDe;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.OutputCheck;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one column's values as delimited text. One thread uses it. */
final class CellEncoder implements ColumnarSerDe.Encoder {
  private final Field column;
  private final Dialect dialect;
  private final OutputCheck check;
  private final ValuePrinter printer;
  private final TextBuffer scalar = new TextBuffer();
  private final boolean[] needsEscape = new boolean[1 << Byte.SIZE];

  CellEncoder(Field column, Dialect dialect, OutputCheck check) {
    this.column = column;
    this.dialect = dialect;
    this.check = check;
    this.printer = new ValuePrinter(dialect.zone());
    if (dialect.hasEscape()) {
      needsEscape[dialect.escape() & 0xFF] = true;
      dialect.separators().forEach(separator -> needsEscape[separator.bytes()[0] & 0xFF] = true);
      needsEscape['\n'] |= dialect.escapesLineBreaks();
      needsEscape['\r'] |= dialect.escapesLineBreaks();
    }
  }

  @Override
  public void encode(Vector vector, int row, ByteSink output) {
    Type type = column.type();
    if (vector.isNull(row)) {
      output.write(dialect.nullText());
    } else if (type.isNested() || type.kind() == Kind.BINARY) {
      write(type, vector.get(row), 1, output);
    } else {
      printer.appendPrimitive(vector, row, scalar.clear());
      writeScalar(type, output);
    }
  }

  /**
   * Ends a part of the text with a separator. Fails, if asked to, where a reader would find that
   * separator any earlier.
   *
   * @param kept false for a last part, which is only checked
   */
  void endPart(int start, int level, boolean checked, boolean kept, ByteSink output) {
    Separator separator = dialect.separator(level);
    int end = output.size();
    if (kept) {
      output.write(separator.bytes());
    }
    if (checked && separator.find(output.array(), start, output.size()) != end) {
      throw spoiled(Bytes.copyOf(output.array(), start, end - start), separator);
    }
  }

  private SkepException spoiled(Bytes text, Separator separator) {
    boolean escapable = separator.length() == 1 && !dialect.hasEscape();
    return check.refuse(
        column.name(),
        text.toString(),
        "holds the delimiter " + Literals.quote(separator.toString()),
        (escapable ? "add ESCAPED BY '\\\\', " : "")
            + "choose another delimiter, or use STORED AS ORC");
  }

  void write(Type type, @Nullable Object value, int level, ByteSink output) {
    if (value == null) {
      output.write(dialect.nullText());
      return;
    }
    switch (type) {
      case ArrayType(Type element) -> {
        List<?> elements = (List<?>) value;
        for (int index = 0; index < elements.size(); index++) {
          writePart(element, elements.get(index), level, index + 1 < elements.size(), output);
        }
      }
      case StructType(List<Field> fields) -> {
        for (int index = 0; index < fields.size(); index++) {
          writePart(
              fields.get(index).type(),
              ((StructValue) value).get(index),
              level,
              index + 1 < fields.size(),
              output);
        }
      }
      case MapType map -> writeMap(map, (MapValue) value, level, output);
      case UnionType(List<Type> alternatives) -> {
        UnionValue union = (UnionValue) value;
        output.write(scalar.clear().appendLong(union.tag()));
        output.write(dialect.separator(level).bytes());
        write(alternatives.get(union.tag()), union.value(), level + 1, output);
      }
      default -> {
        if (type.kind() == Kind.BINARY && dialect.base64()) {
          output.write(Base64.getEncoder().withoutPadding().encode(((Bytes) value).toByteArray()));
        } else {
          printer.appendPrimitive(type, value, scalar.clear());
          writeScalar(type, output);
        }
      }
    }
  }

  private void writePart(
      Type type, @Nullable Object value, int level, boolean more, ByteSink output) {
    int start = output.size();
    write(type, value, level + 1, output);
    endPart(start, level, check == OutputCheck.ROWS, more, output);
  }

  private void writeMap(MapType type, MapValue map, int level, ByteSink output) {
    for (int index = 0; index < map.size(); index++) {
      int start = output.size();
      writePart(type.key(), map.keys().get(index), level + 1, true, output);
      write(type.value(), map.values().get(index), level + 2, output);
      endPart(start, level, check == OutputCheck.ROWS, index + 1 < map.size(), output);
    }
  }

  private void writeScalar(Type type, ByteSink output) {
    if (!dialect.hasEscape() || !type.isText()) {
      output.write(scalar);
      return;
    }
    for (int index = 0; index < scalar.length(); index++) {
      byte next = scalar.array()[index];
      if (needsEscape[next & 0xFF]) {
        output.write(dialect.escape());
        output.write(
            switch (next) {
              case '\n' -> 'n';
              case '\r' -> 'r';
              default -> next;
            });
      } else {
        output.write(next);
      }
    }
  }
}
