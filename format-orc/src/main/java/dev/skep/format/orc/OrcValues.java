package dev.skep.format.orc;

import static java.util.Objects.requireNonNullElse;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Boxing;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.Conversions;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.ListColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.MapColumnVector;
import org.apache.orc.storage.ql.exec.vector.MultiValuedColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.UnionColumnVector;
import org.jspecify.annotations.Nullable;

/** Takes values out of the library's vectors. */
final class OrcValues {
  private OrcValues() {}

  static void copy(ColumnVector source, WritableVector target, int rows) {
    // A repeating vector holds its one value in row 0, and masking a row's number leads there.
    int mask = source.isRepeating ? 0 : -1;
    boolean noNulls = source.noNulls;
    boolean[] nulls = source.isNull;
    for (int row = 0; !noNulls && row < rows; row++) {
      if (nulls[row & mask]) {
        target.setNull(row);
      }
    }
    switch (source) {
      case LongColumnVector longs -> {
        for (int row = 0; row < rows; row++) {
          if (noNulls || !nulls[row & mask]) {
            target.setLong(row, longs.vector[row & mask]);
          }
        }
      }
      case DoubleColumnVector doubles -> {
        for (int row = 0; row < rows; row++) {
          if (noNulls || !nulls[row & mask]) {
            target.setDouble(row, doubles.vector[row & mask]);
          }
        }
      }
      case BytesColumnVector bytes -> {
        boolean padded = target.type().kind() == Kind.CHAR;
        for (int row = 0; row < rows; row++) {
          int index = row & mask;
          if (noNulls || !nulls[index]) {
            target.setBytes(
                row, array(bytes, index), bytes.start[index], length(bytes, index, padded));
          }
        }
      }
      case TimestampColumnVector times -> {
        for (int row = 0; row < rows; row++) {
          if (noNulls || !nulls[row & mask]) {
            target.setTime(row, seconds(times, row & mask), times.nanos[row & mask]);
          }
        }
      }
      default -> {
        for (int row = 0; row < rows; row++) {
          if (noNulls || !nulls[row & mask]) {
            target.set(row, value(source, target.type(), row));
          }
        }
      }
    }
  }

  static void dropOutOfRange(TimestampColumnVector times, int rows) {
    for (int row = 0; row < rows; row++) {
      if (!Conversions.isWithinRange(seconds(times, row))) {
        times.isNull[row] = true;
        times.noNulls = false;
      }
    }
  }

  private static @Nullable Object value(ColumnVector source, Type type, int row) {
    int index = source.isRepeating ? 0 : row;
    if (!source.noNulls && source.isNull[index]) {
      return null;
    }
    return switch (source) {
      case LongColumnVector longs -> Boxing.ofLong(type, longs.vector[index]);
      case DoubleColumnVector doubles -> Boxing.ofDouble(type, doubles.vector[index]);
      case BytesColumnVector bytes ->
          Bytes.copyOf(
              array(bytes, index),
              bytes.start[index],
              length(bytes, index, type.kind() == Kind.CHAR));
      case TimestampColumnVector times ->
          Boxing.ofTime(type, seconds(times, index), times.nanos[index]);
      case DecimalColumnVector decimals ->
          ((DecimalType) type)
              .fit(
                  new BigDecimal(
                      new BigInteger(decimals.vector[index].getInternalStorage()),
                      decimals.vector[index].scale()));
      case ListColumnVector list -> elements(list, list.child, ((ArrayType) type).element(), index);
      case MapColumnVector map ->
          new MapValue(
              elements(map, map.keys, ((MapType) type).key(), index),
              elements(map, map.values, ((MapType) type).value(), index));
      case StructColumnVector struct -> {
        @Nullable Object[] fields = new Object[struct.fields.length];
        for (int field = 0; field < fields.length; field++) {
          fields[field] =
              value(struct.fields[field], ((StructType) type).fields().get(field).type(), row);
        }
        yield StructValue.of(fields);
      }
      case UnionColumnVector union ->
          new UnionValue(
              union.tags[index],
              value(union.fields[union.tags[index]], type.children().get(union.tags[index]), row));
      default -> throw new IllegalArgumentException("unexpected " + source.getClass());
    };
  }

  private static List<@Nullable Object> elements(
      MultiValuedColumnVector parent, ColumnVector child, Type type, int index) {
    int count = (int) parent.lengths[index];
    List<@Nullable Object> elements = new ArrayList<>(count);
    for (int element = 0; element < count; element++) {
      elements.add(value(child, type, (int) parent.offsets[index] + element));
    }
    return elements;
  }

  /** The library leaves the array out of some empty strings. */
  private static byte[] array(BytesColumnVector bytes, int index) {
    return requireNonNullElse(bytes.vector[index], Bytes.EMPTY.array());
  }

  private static int length(BytesColumnVector bytes, int index, boolean padded) {
    int length = bytes.length[index];
    while (padded && length > 0 && bytes.vector[index][bytes.start[index] + length - 1] == ' ') {
      length--;
    }
    return length;
  }

  private static long seconds(TimestampColumnVector times, int index) {
    return Math.floorDiv(times.time[index], 1000);
  }
}
