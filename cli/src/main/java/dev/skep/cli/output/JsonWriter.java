package dev.skep.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Batch;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One JSON object for each row, on a line of its own. */
final class JsonWriter implements ResultWriter {
  private final List<Field> columns;
  private final ValuePrinter values;
  private final JsonGenerator json;

  JsonWriter(List<Field> columns, ValuePrinter values, OutputStream out) throws IOException {
    this.columns = columns;
    this.values = values;
    json = new JsonFactory().setRootValueSeparator("").createGenerator(out);
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      writeObject(columns, batch.row(row));
      json.writeRaw('\n');
    }
  }

  private void writeObject(List<Field> fields, List<? extends @Nullable Object> members)
      throws IOException {
    json.writeStartObject();
    for (int index = 0; index < fields.size(); index++) {
      json.writeFieldName(fields.get(index).name());
      writeValue(fields.get(index).type(), members.get(index));
    }
    json.writeEndObject();
  }

  private void writeValue(Type type, @Nullable Object value) throws IOException {
    switch (value) {
      case null -> json.writeNull();
      case Boolean truth -> json.writeBoolean(truth);
      // JSON has no NaN or infinity, so those fall through to strings.
      case Number number when Double.isFinite(number.doubleValue()) ->
          json.writeNumber(values.display(type, number));
      case Bytes bytes when type.kind() == Kind.BINARY -> json.writeBinary(bytes.toByteArray());
      case StructValue struct -> writeObject(((StructType) type).fields(), struct.fields());
      case MapValue map -> writeMap((MapType) type, map);
      case List<?> elements -> {
        json.writeStartArray();
        for (Object element : elements) {
          writeValue(((ArrayType) type).element(), element);
        }
        json.writeEndArray();
      }
      case UnionValue union -> {
        json.writeStartObject();
        json.writeFieldId(union.tag());
        writeValue(type.children().get(union.tag()), union.value());
        json.writeEndObject();
      }
      default -> json.writeString(values.display(type, value));
    }
  }

  private void writeMap(MapType type, MapValue map) throws IOException {
    json.writeStartObject();
    for (int index = 0; index < map.size(); index++) {
      json.writeFieldName(values.display(type.key(), map.keys().get(index)));
      writeValue(type.value(), map.values().get(index));
    }
    json.writeEndObject();
  }

  @Override
  public void finish() throws IOException {
    json.flush();
  }
}
