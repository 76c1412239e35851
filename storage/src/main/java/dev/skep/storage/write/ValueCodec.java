package dev.skep.storage.write;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Boxing;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plain binary form of values, for a file that never outlives its statement. */
final class ValueCodec {
  private ValueCodec() {}

  static void write(Type type, @Nullable Object value, DataOutput out) throws IOException {
    out.writeBoolean(value != null);
    if (value == null) {
      return;
    }
    switch (type.kind()) {
      case VOID -> throw new IllegalArgumentException("a value of type void");
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, DATE, INTERVAL_YEAR_MONTH ->
          out.writeLong(HeapVector.of(type, value).getLong(0));
      case FLOAT, DOUBLE -> out.writeDouble(((Number) value).doubleValue());
      case DECIMAL ->
          writeBytes(Bytes.wrap(((BigDecimal) value).unscaledValue().toByteArray()), out);
      case STRING, VARCHAR, CHAR, BINARY -> writeBytes((Bytes) value, out);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> {
        Vector time = HeapVector.of(type, value);
        out.writeLong(time.getSeconds(0));
        out.writeInt(time.getNanos(0));
      }
      case ARRAY -> writeList(((ArrayType) type).element(), (List<?>) value, out);
      case MAP -> {
        writeList(((MapType) type).key(), ((MapValue) value).keys(), out);
        writeList(((MapType) type).value(), ((MapValue) value).values(), out);
      }
      case STRUCT -> {
        List<Field> fields = ((StructType) type).fields();
        for (int index = 0; index < fields.size(); index++) {
          write(fields.get(index).type(), ((StructValue) value).get(index), out);
        }
      }
      case UNION -> {
        UnionValue union = (UnionValue) value;
        out.writeInt(union.tag());
        write(type.children().get(union.tag()), union.value(), out);
      }
    }
  }

  /** Strings share the buffer's array. */
  static @Nullable Object read(Type type, ByteBuffer in) {
    if (in.get() == 0) {
      return null;
    }
    return switch (type.kind()) {
      case VOID -> null;
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, DATE, INTERVAL_YEAR_MONTH ->
          Boxing.ofLong(type, in.getLong());
      case FLOAT, DOUBLE -> Boxing.ofDouble(type, in.getDouble());
      case DECIMAL ->
          new BigDecimal(new BigInteger(readBytes(in).toByteArray()), ((DecimalType) type).scale());
      case STRING, VARCHAR, CHAR, BINARY -> readBytes(in);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME ->
          Boxing.ofTime(type, in.getLong(), in.getInt());
      case ARRAY -> readList(((ArrayType) type).element(), in);
      case MAP ->
          new MapValue(
              readList(((MapType) type).key(), in), readList(((MapType) type).value(), in));
      case STRUCT -> new StructValue(readAll(type.children(), in));
      case UNION -> {
        int tag = in.getInt();
        yield new UnionValue(tag, read(type.children().get(tag), in));
      }
    };
  }

  private static void writeBytes(Bytes bytes, DataOutput out) throws IOException {
    out.writeInt(bytes.length());
    out.write(bytes.array(), bytes.offset(), bytes.length());
  }

  private static Bytes readBytes(ByteBuffer in) {
    int length = in.getInt();
    Bytes bytes = Bytes.wrap(in.array(), in.arrayOffset() + in.position(), length);
    in.position(in.position() + length);
    return bytes;
  }

  private static void writeList(Type element, List<?> values, DataOutput out) throws IOException {
    out.writeInt(values.size());
    for (Object value : values) {
      write(element, value, out);
    }
  }

  private static List<@Nullable Object> readList(Type element, ByteBuffer in) {
    return readAll(Collections.nCopies(in.getInt(), element), in);
  }

  private static List<@Nullable Object> readAll(List<Type> types, ByteBuffer in) {
    List<@Nullable Object> values = new ArrayList<>(types.size());
    for (Type type : types) {
      values.add(read(type, in));
    }
    return values;
  }
}
