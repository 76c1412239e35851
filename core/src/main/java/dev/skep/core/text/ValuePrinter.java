package dev.skep.core.text;

import static java.util.Objects.requireNonNull;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Vector;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Prints values as Hive does.
 *
 * @param zone where a TIMESTAMP WITH LOCAL TIME ZONE is shown
 */
public record ValuePrinter(ZoneId zone) {
  /** The value as the command line shows it. */
  public String display(Type type, @Nullable Object value) {
    TextBuffer out = new TextBuffer();
    appendDisplay(type, value, out);
    return out.toString();
  }

  /** Appends the value as the command line shows it. Bytes that are not UTF-8 pass unchanged. */
  public void appendDisplay(Type type, @Nullable Object value, TextBuffer out) {
    if (value == null) {
      out.append("NULL");
    } else if (type.isNested()) {
      appendJson(type, value, out);
    } else {
      appendPrimitive(type, value, out);
    }
  }

  /** Appends a row of a vector as the command line shows it. */
  public void appendDisplay(Vector vector, int row, TextBuffer out) {
    if (vector.isNull(row) || vector.type().isNested()) {
      appendDisplay(vector.type(), vector.get(row), out);
    } else {
      appendPrimitive(vector, row, out);
    }
  }

  /** Appends a row that is neither NULL nor nested, without boxing the common types. */
  public void appendPrimitive(Vector vector, int row, TextBuffer out) {
    Type type = vector.type();
    switch (type.kind()) {
      case TINYINT, SMALLINT, INT, BIGINT -> out.appendLong(vector.getLong(row));
      case DOUBLE -> out.append(FloatText.of(vector.getDouble(row)));
      case STRING, VARCHAR, BINARY -> out.append(vector.getBytes(row));
      case DATE -> out.appendDate(vector.getLong(row));
      case TIMESTAMP -> out.appendTimestamp(vector.getSeconds(row), vector.getNanos(row));
      default -> {
        if (type instanceof DecimalType decimal && decimal.isShort()) {
          out.appendDecimal(vector.getLong(row), decimal.scale());
        } else {
          appendPrimitive(type, requireNonNull(vector.get(row)), out);
        }
      }
    }
  }

  /** Appends a value that is not nested: decimals and CHAR padded, BINARY as its bytes. */
  public void appendPrimitive(Type type, Object value, TextBuffer out) {
    switch (value) {
      case Bytes text when type instanceof CharType(int length) ->
          out.appendBlankPadded(text, length);
      case Bytes text -> out.append(text);
      case Double number -> out.append(FloatText.of(number));
      case Float number -> out.append(FloatText.of(number));
      case BigDecimal number -> out.append(number.toPlainString());
      case Number integer -> out.appendLong(integer.longValue());
      case Boolean truth -> out.append(truth.toString());
      case LocalDate date -> out.appendDate(date.toEpochDay());
      case LocalDateTime time ->
          out.appendTimestamp(time.toEpochSecond(ZoneOffset.UTC), time.getNano());
      case Instant instant -> out.appendTimestamp(instant, zone);
      case Period period -> out.appendMonths(period.toTotalMonths());
      case Duration duration -> out.appendDuration(duration);
      default -> throw new IllegalArgumentException(type + " is nested");
    }
  }

  /** Appends the form of values inside nested ones. It is not quite JSON: keys keep their type. */
  public void appendJson(Type type, @Nullable Object value, TextBuffer out) {
    if (value == null) {
      out.append("null");
      return;
    }
    switch (type) {
      case ArrayType(Type element) -> appendArray(element, (List<?>) value, out);
      case MapType map -> appendMap(map, (MapValue) value, out);
      case StructType struct -> appendStruct(struct, (StructValue) value, out);
      case UnionType(List<Type> alternatives) -> {
        UnionValue union = (UnionValue) value;
        out.append('{').appendLong(union.tag()).append(':');
        appendJson(alternatives.get(union.tag()), union.value(), out);
        out.append('}');
      }
      case DecimalType _ -> out.append(((BigDecimal) value).stripTrailingZeros().toPlainString());
      case CharType(int length) ->
          appendQuoted(new TextBuffer().appendBlankPadded((Bytes) value, length).toBytes(), out);
      case VarcharType _, PrimitiveType _ -> appendJsonPrimitive(type, value, out);
    }
  }

  private void appendJsonPrimitive(Type type, Object value, TextBuffer out) {
    if (type.isText()) {
      appendQuoted((Bytes) value, out);
    } else if (type.isDateTime()) {
      appendPrimitive(type, value, out.append('"'));
      out.append('"');
    } else {
      appendPrimitive(type, value, out);
    }
  }

  private void appendArray(Type element, List<?> values, TextBuffer out) {
    out.append('[');
    for (int index = 0; index < values.size(); index++) {
      appendJson(element, values.get(index), separate(index, out));
    }
    out.append(']');
  }

  private void appendMap(MapType type, MapValue map, TextBuffer out) {
    out.append('{');
    for (int index = 0; index < map.size(); index++) {
      appendJson(type.key(), map.keys().get(index), separate(index, out));
      appendJson(type.value(), map.values().get(index), out.append(':'));
    }
    out.append('}');
  }

  private void appendStruct(StructType type, StructValue struct, TextBuffer out) {
    out.append('{');
    for (int index = 0; index < type.fields().size(); index++) {
      Field field = type.fields().get(index);
      separate(index, out).append('"').append(field.name().toLowerCase(Locale.ROOT)).append('"');
      appendJson(field.type(), struct.get(index), out.append(':'));
    }
    out.append('}');
  }

  private static TextBuffer separate(int index, TextBuffer out) {
    return index == 0 ? out : out.append(',');
  }

  private static void appendQuoted(Bytes text, TextBuffer out) {
    out.append('"');
    for (int index = 0; index < text.length(); index++) {
      byte unit = text.byteAt(index);
      int escape = "\"\\\b\f\n\r\t".indexOf(unit);
      if (escape >= 0) {
        out.append('\\').append("\"\\bfnrt".charAt(escape));
      } else if (unit >= 0 && unit < ' ') {
        out.append("\\u00").append(HexFormat.of().toHexDigits(unit));
      } else {
        out.append(unit);
      }
    }
    out.append('"');
  }
}
