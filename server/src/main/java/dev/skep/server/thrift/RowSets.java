package dev.skep.server.thrift;

import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.value.Bytes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.hive.service.rpc.thrift.TBinaryColumn;
import org.apache.hive.service.rpc.thrift.TBoolColumn;
import org.apache.hive.service.rpc.thrift.TBoolValue;
import org.apache.hive.service.rpc.thrift.TByteColumn;
import org.apache.hive.service.rpc.thrift.TByteValue;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TColumnValue;
import org.apache.hive.service.rpc.thrift.TDoubleColumn;
import org.apache.hive.service.rpc.thrift.TDoubleValue;
import org.apache.hive.service.rpc.thrift.TI16Column;
import org.apache.hive.service.rpc.thrift.TI16Value;
import org.apache.hive.service.rpc.thrift.TI32Column;
import org.apache.hive.service.rpc.thrift.TI32Value;
import org.apache.hive.service.rpc.thrift.TI64Column;
import org.apache.hive.service.rpc.thrift.TI64Value;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TRow;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TStringColumn;
import org.apache.hive.service.rpc.thrift.TStringValue;
import org.apache.thrift.TBase;
import org.apache.thrift.TFieldIdEnum;
import org.jspecify.annotations.Nullable;

/** Rows as they travel: by columns, or one by one for clients older than Hive 0.13. */
final class RowSets {
  private RowSets() {}

  static TRowSet of(
      List<Field> columns,
      List<List<@Nullable Object>> rows,
      long firstRow,
      TProtocolVersion version) {
    TRowSet set = new TRowSet(firstRow, new ArrayList<>());
    if (version.compareTo(TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V6) >= 0) {
      for (int index = 0; index < columns.size(); index++) {
        set.addToColumns(new Column(rows, index).encode(columns.get(index).type().kind()));
      }
      return set;
    }
    for (List<@Nullable Object> row : rows) {
      List<TColumnValue> values = new ArrayList<>();
      for (Field column : columns) {
        values.add(value(column.type().kind(), row.get(values.size())));
      }
      set.addToRows(new TRow(values));
    }
    return set;
  }

  private record Column(List<List<@Nullable Object>> rows, int index) {
    TColumn encode(Kind kind) {
      ByteBuffer nulls = nulls();
      return switch (kind) {
        case BOOLEAN -> TColumn.boolVal(new TBoolColumn(values(false, Boolean.class::cast), nulls));
        case TINYINT -> TColumn.byteVal(new TByteColumn(values((byte) 0, Byte.class::cast), nulls));
        case SMALLINT ->
            TColumn.i16Val(new TI16Column(values((short) 0, Short.class::cast), nulls));
        case INT -> TColumn.i32Val(new TI32Column(values(0, Integer.class::cast), nulls));
        case BIGINT -> TColumn.i64Val(new TI64Column(values(0L, Long.class::cast), nulls));
        case FLOAT, DOUBLE ->
            TColumn.doubleVal(new TDoubleColumn(values(0.0, RowSets::widened), nulls));
        case BINARY ->
            TColumn.binaryVal(
                new TBinaryColumn(
                    values(ByteBuffer.allocate(0), cell -> ByteBuffer.wrap(((Bytes) cell).array())),
                    nulls));
        default -> TColumn.stringVal(new TStringColumn(values("", String.class::cast), nulls));
      };
    }

    private <T> List<T> values(T inPlaceOfNull, Function<Object, T> convert) {
      List<T> values = new ArrayList<>(rows.size());
      for (List<@Nullable Object> row : rows) {
        Object cell = row.get(index);
        values.add(cell == null ? inPlaceOfNull : convert.apply(cell));
      }
      return values;
    }

    /** A bit for every row, even in the bytes at the end where none is set: clients count on it. */
    private ByteBuffer nulls() {
      byte[] bits = new byte[Math.ceilDiv(rows.size(), Byte.SIZE)];
      for (int row = 0; row < rows.size(); row++) {
        if (rows.get(row).get(index) == null) {
          bits[row / Byte.SIZE] |= (byte) (1 << (row % Byte.SIZE));
        }
      }
      return ByteBuffer.wrap(bits);
    }
  }

  /** Hive widens a FLOAT through its text, so 0.1 arrives as 0.1 and not as 0.10000000149. */
  private static Double widened(Object number) {
    return number instanceof Double wide ? wide : Double.valueOf(number.toString());
  }

  private static TColumnValue value(Kind kind, @Nullable Object cell) {
    return switch (kind) {
      case BOOLEAN -> TColumnValue.boolVal(holding(new TBoolValue(), cell));
      case TINYINT -> TColumnValue.byteVal(holding(new TByteValue(), cell));
      case SMALLINT -> TColumnValue.i16Val(holding(new TI16Value(), cell));
      case INT -> TColumnValue.i32Val(holding(new TI32Value(), cell));
      case BIGINT -> TColumnValue.i64Val(holding(new TI64Value(), cell));
      case FLOAT, DOUBLE ->
          TColumnValue.doubleVal(holding(new TDoubleValue(), cell == null ? null : widened(cell)));
      default ->
          TColumnValue.stringVal(
              holding(new TStringValue(), cell == null ? null : cell.toString()));
    };
  }

  /** Each of these structs has one field, which stays unset for NULL. */
  private static <T extends TBase<T, F>, F extends TFieldIdEnum> T holding(
      T struct, @Nullable Object value) {
    struct.setFieldValue(struct.fieldForId(1), value);
    return struct;
  }
}
