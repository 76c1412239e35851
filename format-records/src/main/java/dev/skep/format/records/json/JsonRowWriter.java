package dev.skep.format.records.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.skep.core.error.ErrorCode;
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
import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.serde.SerDe;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes each row as one JSON object. */
final class JsonRowWriter implements SerDe.Encoder {
  private static final ErrorCode NULL_JSON_KEY =
      ErrorCode.execution("NULL_JSON_KEY", "A map with a NULL key cannot be written as JSON");

  private final JsonDialect dialect;
  private final JsonFactory factory;
  private final List<Field> columns;
  private final ValuePrinter printer;

  JsonRowWriter(JsonDialect dialect, JsonFactory factory, List<Field> columns) {
    this.dialect = dialect;
    this.factory = factory;
    this.columns = columns;
    this.printer = new ValuePrinter(dialect.zone());
  }

  @Override
  public void encode(Batch batch, int row, ByteSink record) throws IOException {
    try (JsonGenerator json = factory.createGenerator(record)) {
      object(columns, batch.row(row), json);
    }
  }

  private void write(Type type, @Nullable Object value, JsonGenerator json) throws IOException {
    if (value == null) {
      json.writeNull();
      return;
    }
    switch (type) {
      case ArrayType(Type element) -> {
        json.writeStartArray();
        for (Object each : (List<?>) value) {
          write(element, each, json);
        }
        json.writeEndArray();
      }
      case MapType map -> map(map, (MapValue) value, json);
      case StructType(List<Field> fields) -> object(fields, ((StructValue) value).fields(), json);
      case UnionType(List<Type> alternatives) -> {
        UnionValue union = (UnionValue) value;
        json.writeStartObject();
        json.writeFieldId(union.tag());
        write(alternatives.get(union.tag()), union.value(), json);
        json.writeEndObject();
      }
      default -> {
        boolean bare =
            value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()));
        if (bare) {
          json.writeRawValue(text(type, value));
        } else {
          json.writeString(text(type, value));
        }
      }
    }
  }

  private void object(List<Field> fields, List<@Nullable Object> values, JsonGenerator json)
      throws IOException {
    json.writeStartObject();
    for (int index = 0; index < fields.size(); index++) {
      if (values.get(index) != null || !dialect.openX()) {
        json.writeFieldName(dialect.keyOf(fields.get(index).name()));
        write(fields.get(index).type(), values.get(index), json);
      }
    }
    json.writeEndObject();
  }

  private void map(MapType type, MapValue map, JsonGenerator json) throws IOException {
    json.writeStartObject();
    for (int index = 0; index < map.size(); index++) {
      Object key = map.keys().get(index);
      if (key == null) {
        throw NULL_JSON_KEY.of();
      }
      json.writeFieldName(text(type.key(), key));
      write(type.value(), map.values().get(index), json);
    }
    json.writeEndObject();
  }

  private String text(Type type, Object value) {
    return switch (value) {
      case BigDecimal number -> number.stripTrailingZeros().toPlainString();
      case Bytes bytes when type.kind() == Kind.BINARY && dialect.base64() ->
          Base64.getEncoder().encodeToString(bytes.toByteArray());
      default -> printer.display(type, value);
    };
  }
}
