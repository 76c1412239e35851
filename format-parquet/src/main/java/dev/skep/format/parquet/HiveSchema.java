package dev.skep.format.parquet;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import java.math.BigInteger;
import java.util.List;
import org.apache.parquet.schema.ColumnOrder;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/** The schema that Hive gives to its files, with the same names for the inner fields. */
final class HiveSchema {
  private HiveSchema() {}

  static MessageType of(List<Field> columns, Settings settings) {
    return new MessageType("hive_schema", fields(columns, settings));
  }

  /** The fewest bytes that hold every unscaled value. */
  static int decimalBytes(DecimalType type) {
    return BigInteger.TEN.pow(type.precision()).bitLength() / Byte.SIZE + 1;
  }

  private static List<org.apache.parquet.schema.Type> fields(
      List<Field> fields, Settings settings) {
    return fields.stream()
        .map(field -> field(field.name(), field.type(), Repetition.OPTIONAL, settings))
        .toList();
  }

  private static org.apache.parquet.schema.Type field(
      String name, Type type, Repetition repetition, Settings settings) {
    return switch (type) {
      case StructType struct -> new GroupType(repetition, name, fields(struct.fields(), settings));
      case ArrayType array ->
          Types.buildGroup(repetition)
              .as(LogicalTypeAnnotation.listType())
              .addField(
                  new GroupType(
                      Repetition.REPEATED,
                      "bag",
                      field("array_element", array.element(), Repetition.OPTIONAL, settings)))
              .named(name);
      case MapType map ->
          Types.buildGroup(repetition)
              .as(LogicalTypeAnnotation.mapType())
              .addField(
                  new GroupType(
                      Repetition.REPEATED,
                      "key_value",
                      field("key", map.key(), Repetition.REQUIRED, settings),
                      field("value", map.value(), Repetition.OPTIONAL, settings)))
              .named(name);
      default -> leaf(type, repetition, settings).named(name);
    };
  }

  private static Types.PrimitiveBuilder<org.apache.parquet.schema.PrimitiveType> leaf(
      Type type, Repetition repetition, Settings settings) {
    return switch (type.kind()) {
      case BOOLEAN -> Types.primitive(PrimitiveTypeName.BOOLEAN, repetition);
      case TINYINT ->
          Types.primitive(PrimitiveTypeName.INT32, repetition)
              .as(LogicalTypeAnnotation.intType(Byte.SIZE));
      case SMALLINT ->
          Types.primitive(PrimitiveTypeName.INT32, repetition)
              .as(LogicalTypeAnnotation.intType(Short.SIZE));
      case INT -> Types.primitive(PrimitiveTypeName.INT32, repetition);
      case BIGINT -> Types.primitive(PrimitiveTypeName.INT64, repetition);
      // Hive cannot read a column in the library's newer default order for floating point.
      case FLOAT ->
          Types.primitive(PrimitiveTypeName.FLOAT, repetition)
              .columnOrder(ColumnOrder.typeDefined());
      case DOUBLE ->
          Types.primitive(PrimitiveTypeName.DOUBLE, repetition)
              .columnOrder(ColumnOrder.typeDefined());
      case STRING, VARCHAR, CHAR ->
          Types.primitive(PrimitiveTypeName.BINARY, repetition)
              .as(LogicalTypeAnnotation.stringType());
      case BINARY -> Types.primitive(PrimitiveTypeName.BINARY, repetition);
      case DATE ->
          Types.primitive(PrimitiveTypeName.INT32, repetition).as(LogicalTypeAnnotation.dateType());
      case DECIMAL -> {
        DecimalType decimal = (DecimalType) type;
        yield Types.primitive(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY, repetition)
            .length(decimalBytes(decimal))
            .as(LogicalTypeAnnotation.decimalType(decimal.scale(), decimal.precision()));
      }
      case TIMESTAMP ->
          settings.get(ParquetSettings.WRITE_INT64_TIMESTAMP)
              ? Types.primitive(PrimitiveTypeName.INT64, repetition)
                  .as(
                      LogicalTypeAnnotation.timestampType(
                          false,
                          LogicalTypeAnnotation.TimeUnit.valueOf(
                              settings.get(ParquetSettings.TIME_UNIT).name())))
              : Types.primitive(PrimitiveTypeName.INT96, repetition);
      default -> throw ErrorCode.NOT_SUPPORTED.of("the type " + type + " in Parquet files");
    };
  }
}
