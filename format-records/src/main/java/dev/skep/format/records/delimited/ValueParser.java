package dev.skep.format.records.delimited;

import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.format.records.serde.Fit;
import dev.skep.format.records.serde.ScalarParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a cell of any type, however deeply nested. One thread uses it. */
final class ValueParser {
  private final Dialect dialect;
  private final ScalarParser scalars;
  private int parts;
  private int lostParts;

  ValueParser(Dialect dialect) {
    this.dialect = dialect;
    this.scalars =
        new ScalarParser(dialect.timestampFormats(), dialect.zone(), dialect.shortBooleans());
  }

  @Nullable Object parse(Type type, byte[] bytes, int start, int end) {
    return value(type, 1, bytes, start, end);
  }

  Fit fit(Type type, Bytes cell) {
    parts = 0;
    lostParts = 0;
    parse(type, cell.array(), cell.offset(), cell.offset() + cell.length());
    if (lostParts == 0) {
      return Fit.WHOLE;
    }
    return 2 * lostParts > parts ? Fit.NONE : Fit.PART;
  }

  private @Nullable Object value(Type type, int level, byte[] bytes, int start, int end) {
    return start > end || dialect.isNull(bytes, start, end)
        ? null
        : notNull(type, level, bytes, start, end);
  }

  @Nullable Object notNull(Type type, int level, byte[] bytes, int start, int end) {
    Object value =
        switch (type) {
          case ArrayType(Type element) -> array(element, level, bytes, start, end);
          case MapType map -> map(map, level, bytes, start, end);
          case StructType struct -> struct(struct, level, bytes, start, end);
          case UnionType union -> union(union, level, bytes, start, end);
          default -> scalar(type, bytes, start, end);
        };
    parts += type.isNested() ? 0 : 1;
    lostParts += value == null && !spellsNull(bytes, start, end) ? 1 : 0;
    return value;
  }

  private @Nullable Object scalar(Type type, byte[] bytes, int start, int end) {
    if (type.isText() && dialect.hasEscape()) {
      return Utf8Text.fitted(unescape(bytes, start, end), type);
    }
    if (type.kind() == Kind.BINARY && dialect.base64()) {
      return binary(Arrays.copyOfRange(bytes, start, end));
    }
    return scalars.parse(type, bytes, start, end);
  }

  private List<@Nullable Object> array(Type element, int level, byte[] bytes, int start, int end) {
    List<@Nullable Object> elements = new ArrayList<>();
    for (int from = start; from <= end && start < end; ) {
      int to = dialect.separator(level).find(bytes, from, end);
      elements.add(value(element, level + 1, bytes, from, to));
      from = to + 1;
    }
    return elements;
  }

  /** Hive drops an entry whose key is NULL or has come before. */
  private MapValue map(MapType type, int level, byte[] bytes, int start, int end) {
    Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int from = start; from <= end && start < end; ) {
      int to = dialect.separator(level).find(bytes, from, end);
      int keyEnd = dialect.separator(level + 1).find(bytes, from, to);
      Object key = value(type.key(), level + 2, bytes, from, keyEnd);
      if (key != null && !entries.containsKey(key)) {
        entries.put(key, value(type.value(), level + 2, bytes, keyEnd + 1, to));
      }
      from = to + 1;
    }
    return MapValue.of(entries);
  }

  private StructValue struct(StructType type, int level, byte[] bytes, int start, int end) {
    @Nullable Object[] fields = new Object[type.fields().size()];
    int from = start;
    for (int index = 0; index < fields.length && from <= end; index++) {
      int to = dialect.separator(level).find(bytes, from, end);
      fields[index] = value(type.fields().get(index).type(), level + 1, bytes, from, to);
      from = to + 1;
    }
    return StructValue.of(fields);
  }

  private @Nullable UnionValue union(UnionType type, int level, byte[] bytes, int start, int end) {
    int tagEnd = dialect.separator(level).find(bytes, start, end);
    List<Type> alternatives = type.alternatives();
    if (scalars.parse(PrimitiveType.INT, bytes, start, tagEnd) instanceof Integer tag
        && tag >= 0
        && tag < alternatives.size()) {
      return new UnionValue(tag, value(alternatives.get(tag), level + 1, bytes, tagEnd + 1, end));
    }
    return null;
  }

  private Bytes unescape(byte[] bytes, int start, int end) {
    byte[] text = new byte[end - start];
    int length = 0;
    for (int position = start; position < end; position++) {
      byte next = bytes[position];
      if (next == dialect.escape() && position + 1 < end) {
        next =
            switch (bytes[++position]) {
              case 'n' -> '\n';
              case 'r' -> '\r';
              default -> bytes[position];
            };
      }
      text[length++] = next;
    }
    return Bytes.wrap(text, 0, length);
  }

  /** Text that is not Base64 stands for itself. */
  private static Bytes binary(byte[] text) {
    try {
      return Bytes.wrap(Base64.getDecoder().decode(text));
    } catch (IllegalArgumentException e) {
      return Bytes.wrap(text);
    }
  }

  private static boolean spellsNull(byte[] bytes, int start, int end) {
    if (end - start > "null".length()) {
      return false;
    }
    String text = Bytes.wrap(bytes, start, end - start).toString();
    return text.isBlank() || text.equals("\\N") || text.equalsIgnoreCase("null");
  }
}
