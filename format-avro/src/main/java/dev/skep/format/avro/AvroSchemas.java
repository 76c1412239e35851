package dev.skep.format.avro;

import com.google.common.collect.ImmutableMap;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.type.VarcharType;
import dev.skep.storage.format.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.avro.JsonProperties;
import org.apache.avro.Schema;

/** The schema that Hive gives to a table that declares columns: every value may be NULL. */
final class AvroSchemas {
  private static final Schema NULL = Schema.create(Schema.Type.NULL);

  private int records;

  private AvroSchemas() {}

  static Schema of(Layout layout) {
    TableName table = layout.table();
    String name =
        layout
            .property("avro.schema.name")
            .orElse(table == null ? "baseRecord" : validName(table.name()));
    String namespace =
        layout
            .property("avro.schema.namespace")
            .orElse(table == null ? null : validName(table.database()));
    return Schema.createRecord(
        name,
        layout.properties().get("avro.schema.doc"),
        namespace,
        false,
        new AvroSchemas().fields(layout.columns()));
  }

  private static String validName(String name) {
    return name.replaceAll("\\W|^(?=\\d)", "_");
  }

  private List<Schema.Field> fields(List<Field> fields) {
    return fields.stream()
        .map(
            field ->
                new Schema.Field(
                    field.name(), nullable(field.type()), null, JsonProperties.NULL_VALUE))
        .toList();
  }

  private Schema nullable(Type type) {
    if (type.kind() == Kind.VOID) {
      return NULL;
    }
    List<Schema> branches = new ArrayList<>(List.of(NULL));
    (type instanceof UnionType union ? union.alternatives() : List.of(type))
        .forEach(alternative -> branches.add(required(alternative)));
    return Schema.createUnion(branches);
  }

  private Schema required(Type type) {
    return switch (type) {
      case DecimalType decimal ->
          logical(
              Schema.Type.BYTES,
              "decimal",
              ImmutableMap.of("precision", decimal.precision(), "scale", decimal.scale()));
      case CharType text -> logical(Schema.Type.STRING, "char", Map.of("maxLength", text.length()));
      case VarcharType text ->
          logical(Schema.Type.STRING, "varchar", Map.of("maxLength", text.length()));
      case ArrayType array -> Schema.createArray(nullable(array.element()));
      case MapType map when map.key().kind() == Kind.STRING ->
          Schema.createMap(nullable(map.value()));
      case StructType struct -> {
        List<Schema.Field> fields = fields(struct.fields());
        yield Schema.createRecord("record_" + records++, null, null, false, fields);
      }
      case PrimitiveType.BOOLEAN -> Schema.create(Schema.Type.BOOLEAN);
      case PrimitiveType.TINYINT, PrimitiveType.SMALLINT, PrimitiveType.INT ->
          Schema.create(Schema.Type.INT);
      case PrimitiveType.BIGINT -> Schema.create(Schema.Type.LONG);
      case PrimitiveType.FLOAT -> Schema.create(Schema.Type.FLOAT);
      case PrimitiveType.DOUBLE -> Schema.create(Schema.Type.DOUBLE);
      case PrimitiveType.STRING -> Schema.create(Schema.Type.STRING);
      case PrimitiveType.BINARY -> Schema.create(Schema.Type.BYTES);
      case PrimitiveType.DATE -> logical(Schema.Type.INT, "date", Map.of());
      case PrimitiveType.TIMESTAMP -> logical(Schema.Type.LONG, "timestamp-millis", Map.of());
      default -> throw ErrorCode.NOT_SUPPORTED.of("the type " + type + " in Avro files");
    };
  }

  private static Schema logical(Schema.Type stored, String name, Map<String, Integer> properties) {
    Schema schema = Schema.create(stored);
    schema.addProp(HiveTypes.LOGICAL_TYPE, name);
    properties.forEach(schema::addProp);
    return schema;
  }
}
