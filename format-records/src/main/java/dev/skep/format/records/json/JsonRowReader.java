package dev.skep.format.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.primitives.Ints;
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
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.serde.StructuredSerDe.Findings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the wanted columns of lines of JSON. One thread uses it. */
final class JsonRowReader {
  private static final String INTERNAL_NAME = "_col";

  private final JsonDialect dialect;
  private final JsonFactory factory;
  private final JsonScalars scalars;
  private final List<Field> columns;
  private final boolean[] wanted;
  private final @Nullable Findings findings;
  private final IdentityHashMap<List<Field>, Map<String, Integer>> positions =
      new IdentityHashMap<>();

  /** Reports each line to the findings, if there are any. */
  JsonRowReader(
      JsonDialect dialect,
      JsonFactory factory,
      List<Field> columns,
      List<Integer> wanted,
      @Nullable Findings findings) {
    this.dialect = dialect;
    this.factory = factory;
    this.scalars = new JsonScalars(dialect);
    this.columns = columns;
    this.wanted = new boolean[columns.size()];
    this.findings = findings;
    wanted.forEach(column -> this.wanted[column] = true);
  }

  /** A value for each of the table's columns, which is null for those not wanted. */
  @Nullable Object[] read(byte[] bytes, int start, int length) throws IOException {
    @Nullable Object[] row = new Object[columns.size()];
    try (JsonParser json = factory.createParser(bytes, start, length)) {
      JsonToken first = json.nextToken();
      if (first == JsonToken.START_OBJECT) {
        readColumns(json, row);
      } else if (first == JsonToken.START_ARRAY && dialect.openX()) {
        return struct(columns, json).fields().toArray();
      } else if (first == null ? !dialect.emptyLinesAreNull() : first != JsonToken.VALUE_NULL) {
        throw new JsonParseException(
            json, first == null ? "it is empty" : "each line must hold one object");
      }
      if (findings != null && first == JsonToken.START_OBJECT) {
        int end = (int) json.currentLocation().getByteOffset();
        if (new String(bytes, start + end, length - end, UTF_8).contains("{")) {
          findings.malformed(
              "holds several JSON objects, of which only the first would be read",
              Optional.of("put each object on a line of its own"));
        }
      }
    }
    return row;
  }

  private void readColumns(JsonParser json, @Nullable Object[] row) throws IOException {
    boolean empty = true;
    boolean matched = false;
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      int column = position(columns, key, json);
      JsonToken token = json.nextToken();
      empty = false;
      matched |= column >= 0;
      if (findings != null) {
        findings.key(key, column >= 0 ? Optional.of(columns.get(column)) : Optional.empty());
      }
      if (column < 0 || !wanted[column]) {
        json.skipChildren();
        continue;
      }
      Field field = columns.get(column);
      row[column] = value(field.type(), json);
      if (findings != null && token.isScalarValue() && token != JsonToken.VALUE_NULL) {
        findings.cell(field, json.getText(), scalars.fits(field.type(), json.getText()));
      }
    }
    if (findings != null && !empty && !matched) {
      findings.unmatched(
          "has no key that is the name of a column", "name the columns as the keys are named");
    }
  }

  private @Nullable Object value(Type type, JsonParser json) throws IOException {
    JsonToken token = json.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    if (dialect.openX()
        && type.isNested()
        && token == JsonToken.VALUE_STRING
        && json.getText().isBlank()) {
      return null;
    }
    return switch (type) {
      case ArrayType(Type element) when token == JsonToken.START_ARRAY -> array(element, json);
      case ArrayType(Type element) when dialect.openX() ->
          Collections.singletonList(value(element, json));
      case MapType map when token == JsonToken.START_OBJECT -> map(map, json);
      case StructType(List<Field> fields)
          when token == JsonToken.START_OBJECT || (dialect.openX() && token.isStructStart()) ->
          struct(fields, json);
      case UnionType(List<Type> alternatives) when token == JsonToken.START_OBJECT ->
          union(alternatives, json);
      case Type _ when token.isScalarValue() && !type.isNested() -> scalars.read(type, json);
      case Type _ when type.kind() == Kind.STRING && dialect.stringifiesNested() -> stringify(json);
      default ->
          throw new JsonParseException(
              json, describe(token) + " stands where the table has " + type);
    };
  }

  private List<@Nullable Object> array(Type element, JsonParser json) throws IOException {
    List<@Nullable Object> elements = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      elements.add(value(element, json));
    }
    return elements;
  }

  private MapValue map(MapType type, JsonParser json) throws IOException {
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      String text = dialect.openX() && dialect.foldsCase() ? key.toLowerCase(Locale.ROOT) : key;
      json.nextToken();
      entries.put(scalars.convert(type.key(), text, json), value(type.value(), json));
    }
    return MapValue.of(entries);
  }

  /** Reads members by name from an object, or in order from an array. */
  private StructValue struct(List<Field> fields, JsonParser json) throws IOException {
    @Nullable Object[] members = new Object[fields.size()];
    for (int count = 0; !json.nextToken().isStructEnd(); count++) {
      int member = count;
      if (json.currentToken() == JsonToken.FIELD_NAME) {
        member = position(fields, json.currentName(), json);
        json.nextToken();
      }
      if (member >= 0 && member < members.length) {
        members[member] = value(fields.get(member).type(), json);
      } else {
        json.skipChildren();
      }
    }
    return StructValue.of(members);
  }

  private UnionValue union(List<Type> alternatives, JsonParser json) throws IOException {
    Integer tag = Ints.tryParse(String.valueOf(json.nextFieldName()));
    if (tag != null && tag >= 0 && tag < alternatives.size()) {
      json.nextToken();
      UnionValue union = new UnionValue(tag, value(alternatives.get(tag), json));
      if (json.nextToken() == JsonToken.END_OBJECT) {
        return union;
      }
    }
    throw new JsonParseException(json, "a union must be an object whose one key is its tag");
  }

  private Bytes stringify(JsonParser json) throws IOException {
    ByteSink text = new ByteSink();
    try (JsonGenerator copy = factory.createGenerator(text)) {
      copy.copyCurrentStructure(json);
    }
    return Bytes.wrap(text.array(), 0, text.size());
  }

  /**
   * The field that a key names, or -1. Hive's exports call a column {@code _col} and its position.
   */
  private int position(List<Field> fields, String key, JsonParser json) throws IOException {
    Map<String, Integer> byKey = positions.computeIfAbsent(fields, this::keysOf);
    Integer position = byKey.get(key);
    if (position == null) {
      position = byKey.getOrDefault(dialect.fold(key), -1);
    }
    if (position < 0 && !dialect.ignoresUnknownKeys()) {
      throw new JsonParseException(
          json, "the key " + key + " names no column, and 'text.ignore.extra.fields' is false");
    }
    return position;
  }

  private Map<String, Integer> keysOf(List<Field> fields) {
    Map<String, Integer> byKey = new HashMap<>();
    for (int index = 0; index < fields.size(); index++) {
      byKey.put(dialect.fold(dialect.keyOf(fields.get(index).name())), index);
      if (!dialect.openX()) {
        byKey.putIfAbsent(INTERNAL_NAME + index, index);
      }
    }
    return byKey;
  }

  private static String describe(JsonToken token) {
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      default -> "a single value";
    };
  }
}
