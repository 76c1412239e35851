package dev.skep.format.records.binary;

import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Boxing;
import dev.skep.core.vector.ValueSink;
import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.MalformedDataException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads values in the form that {@link BinaryWriter} describes. A method that says "whole" takes
 * all that is left of the input for a value whose length is not written before it.
 */
final class BinaryReader {
  /** Hive holds a timestamp's milliseconds in 64 bits. */
  private static final long MOST_SECONDS = Long.MAX_VALUE / 1000;

  private static final int MOST_NANOS = 999_999_999;

  private BinaryReader() {}

  /** Reads a value into a vector, without boxing the common types. */
  static void read(Type type, ByteCursor input, ValueSink vector, int row)
      throws MalformedDataException {
    switch (type.kind()) {
      case INT, DATE -> vector.setLong(row, readVarInt(input));
      case BIGINT -> vector.setLong(row, input.readVarLong());
      case DOUBLE -> vector.setDouble(row, Double.longBitsToDouble(input.readFixed(Double.BYTES)));
      case STRING -> {
        int length = input.readCount();
        vector.setBytes(row, input.array(), input.skip(length), length);
      }
      default -> vector.set(row, read(type, input));
    }
  }

  static void skip(Type type, ByteCursor input) throws MalformedDataException {
    switch (type.kind()) {
      case STRING, VARCHAR, CHAR, BINARY -> input.skip(input.readCount());
      case ARRAY, MAP, STRUCT, UNION -> input.skip(input.readInt());
      default -> read(type, input);
    }
  }

  static @Nullable Object read(Type type, ByteCursor input) throws MalformedDataException {
    return switch (type.kind()) {
      case VOID -> null;
      case BOOLEAN, TINYINT -> Boxing.ofLong(type, input.readByte());
      case SMALLINT -> (short) input.readFixed(Short.BYTES);
      case INT, DATE, INTERVAL_YEAR_MONTH -> Boxing.ofLong(type, readVarInt(input));
      case BIGINT -> input.readVarLong();
      case FLOAT -> Float.intBitsToFloat(input.readInt());
      case DOUBLE -> Double.longBitsToDouble(input.readFixed(Double.BYTES));
      case DECIMAL -> decimal((DecimalType) type, input);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ -> timestamp(type, input);
      case INTERVAL_DAY_TIME -> Boxing.ofTime(type, input.readVarLong(), readVarInt(input));
      case STRING, VARCHAR, CHAR, BINARY -> readWhole(type, part(input, input.readCount()));
      case ARRAY, MAP, STRUCT, UNION -> readWhole(type, part(input, input.readInt()));
    };
  }

  static @Nullable Object readWhole(Type type, ByteCursor input) throws MalformedDataException {
    return switch (type.kind()) {
      case STRING, VARCHAR, CHAR, BINARY ->
          Utf8Text.fitted(input.readBytes(input.remaining()), type);
      case ARRAY -> array(((ArrayType) type).element(), input);
      case MAP -> map((MapType) type, input);
      case STRUCT -> struct(type.children(), input);
      case UNION -> union(type.children(), input);
      default -> read(type, input);
    };
  }

  private static ByteCursor part(ByteCursor input, int length) throws MalformedDataException {
    int start = input.skip(length);
    return new ByteCursor().reset(input.array(), start, start + length);
  }

  private static List<@Nullable Object> array(Type element, ByteCursor input)
      throws MalformedDataException {
    int size = input.readCount();
    int flags = input.skip(Math.ceilDiv(size, Byte.SIZE));
    List<@Nullable Object> elements = new ArrayList<>(size);
    for (int index = 0; index < size; index++) {
      elements.add(flagged(element, input, flags, index));
    }
    return elements;
  }

  /** Hive drops an entry whose key is NULL or has come before. */
  private static MapValue map(MapType type, ByteCursor input) throws MalformedDataException {
    int size = input.readCount();
    int flags = input.skip(Math.ceilDiv(size, Byte.SIZE / 2));
    Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (int index = 0; index < size; index++) {
      Object key = flagged(type.key(), input, flags, 2 * index);
      Object value = flagged(type.value(), input, flags, 2 * index + 1);
      if (key != null && !entries.containsKey(key)) {
        entries.put(key, value);
      }
    }
    return MapValue.of(entries);
  }

  private static @Nullable Object flagged(Type type, ByteCursor input, int flags, int index)
      throws MalformedDataException {
    return isSet(input.array()[flags + index / Byte.SIZE], index) ? read(type, input) : null;
  }

  static boolean isSet(byte flags, int index) {
    return (flags >> (index % Byte.SIZE) & 1) != 0;
  }

  private static StructValue struct(List<Type> types, ByteCursor input)
      throws MalformedDataException {
    @Nullable Object[] fields = new Object[types.size()];
    byte flags = 0;
    for (int index = 0; index < fields.length && input.remaining() > 0; index++) {
      if (index % Byte.SIZE == 0) {
        flags = input.readByte();
      }
      fields[index] = isSet(flags, index) ? read(types.get(index), input) : null;
    }
    return StructValue.of(fields);
  }

  private static UnionValue union(List<Type> alternatives, ByteCursor input)
      throws MalformedDataException {
    int tag = input.readByte();
    if (tag < 0 || tag >= alternatives.size()) {
      throw new MalformedDataException("a union has the tag " + tag);
    }
    return new UnionValue(tag, input.remaining() == 0 ? null : read(alternatives.get(tag), input));
  }

  private static @Nullable BigDecimal decimal(DecimalType type, ByteCursor input)
      throws MalformedDataException {
    int scale = readVarInt(input);
    int length = input.readCount();
    if (length == 0) {
      throw new MalformedDataException("a decimal has no digits");
    }
    return type.fit(
        new BigDecimal(new BigInteger(input.array(), input.skip(length), length), scale));
  }

  private static Object timestamp(Type type, ByteCursor input) throws MalformedDataException {
    int first = input.readInt();
    long seconds = first & Integer.MAX_VALUE;
    int digits = first < 0 ? readVarInt(input) : 0;
    if (digits < 0) {
      seconds |= input.readVarLong() << (Integer.SIZE - 1);
    }
    int reversed = digits < 0 ? ~digits : digits;
    if (reversed > MOST_NANOS || seconds < -MOST_SECONDS || seconds > MOST_SECONDS) {
      throw new MalformedDataException("a timestamp is out of range");
    }
    return Boxing.ofTime(type, seconds, BinaryWriter.reverseNanos(reversed));
  }

  private static int readVarInt(ByteCursor input) throws MalformedDataException {
    long value = input.readVarLong();
    if (value != (int) value) {
      throw new MalformedDataException("it has " + value + " where a number of 32 bits belongs");
    }
    return (int) value;
  }
}
