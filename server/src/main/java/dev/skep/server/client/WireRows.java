package dev.skep.server.client;

import static java.util.Objects.requireNonNull;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.hive.service.rpc.thrift.TCLIServiceConstants;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TPrimitiveTypeEntry;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.thrift.TBaseHelper;
import org.jspecify.annotations.Nullable;

/** Reads the columns and rows that a server sends. */
@SuppressWarnings("NullAway") // Thrift calls even a required field nullable.
final class WireRows {
  private WireRows() {}

  static List<Field> columns(TTableSchema schema) {
    return schema.getColumns().stream()
        .map(
            column ->
                new Field(
                    column.getColumnName(),
                    type(column.getTypeDesc().getTypes().getFirst().getPrimitiveEntry())))
        .toList();
  }

  static List<List<@Nullable Object>> rows(TRowSet set, List<Field> columns) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int index = 0; index < set.getColumnsSize(); index++) {
      Cells cells = cells(set.getColumns().get(index));
      Type type = columns.get(index).type();
      BitSet nulls = BitSet.valueOf(cells.nulls());
      for (int row = 0; row < cells.values().size(); row++) {
        if (index == 0) {
          rows.add(new ArrayList<>(columns.size()));
        }
        rows.get(row).add(nulls.get(row) ? null : value(type, cells.values().get(row)));
      }
    }
    return rows;
  }

  /** The lines of a log. */
  static List<String> lines(@Nullable TRowSet set) {
    return set == null || set.getColumnsSize() == 0
        ? List.of()
        : set.getColumns().getFirst().getStringVal().getValues();
  }

  private record Cells(List<?> values, ByteBuffer nulls) {}

  private static Cells cells(TColumn column) {
    return switch (column.getSetField()) {
      case BOOL_VAL ->
          new Cells(column.getBoolVal().getValues(), column.getBoolVal().bufferForNulls());
      case BYTE_VAL ->
          new Cells(column.getByteVal().getValues(), column.getByteVal().bufferForNulls());
      case I16_VAL ->
          new Cells(column.getI16Val().getValues(), column.getI16Val().bufferForNulls());
      case I32_VAL ->
          new Cells(column.getI32Val().getValues(), column.getI32Val().bufferForNulls());
      case I64_VAL ->
          new Cells(column.getI64Val().getValues(), column.getI64Val().bufferForNulls());
      case DOUBLE_VAL ->
          new Cells(column.getDoubleVal().getValues(), column.getDoubleVal().bufferForNulls());
      case STRING_VAL ->
          new Cells(column.getStringVal().getValues(), column.getStringVal().bufferForNulls());
      case BINARY_VAL ->
          new Cells(column.getBinaryVal().getValues(), column.getBinaryVal().bufferForNulls());
    };
  }

  private static Object value(Type type, Object sent) {
    return switch (sent) {
      case String text when type instanceof DecimalType -> new BigDecimal(text);
      case String text when type == PrimitiveType.TIMESTAMP ->
          LocalDateTime.parse(text.replace(' ', 'T'));
      case String text -> Bytes.of(text);
      case ByteBuffer bytes -> Bytes.wrap(TBaseHelper.byteBufferToByteArray(bytes));
      case Double number when type == PrimitiveType.FLOAT -> Float.valueOf(number.toString());
      default -> sent;
    };
  }

  private static Type type(TPrimitiveTypeEntry entry) {
    return switch (entry.getType()) {
      case BOOLEAN_TYPE -> PrimitiveType.BOOLEAN;
      case TINYINT_TYPE -> PrimitiveType.TINYINT;
      case SMALLINT_TYPE -> PrimitiveType.SMALLINT;
      case INT_TYPE -> PrimitiveType.INT;
      case BIGINT_TYPE -> PrimitiveType.BIGINT;
      case FLOAT_TYPE -> PrimitiveType.FLOAT;
      case DOUBLE_TYPE -> PrimitiveType.DOUBLE;
      case BINARY_TYPE -> PrimitiveType.BINARY;
      case TIMESTAMP_TYPE -> PrimitiveType.TIMESTAMP;
      case DECIMAL_TYPE ->
          new DecimalType(
              qualifier(entry, TCLIServiceConstants.PRECISION),
              qualifier(entry, TCLIServiceConstants.SCALE));
      default -> PrimitiveType.STRING;
    };
  }

  private static int qualifier(TPrimitiveTypeEntry entry, String name) {
    return requireNonNull(entry.getTypeQualifiers().getQualifiers().get(name)).getI32Value();
  }
}
