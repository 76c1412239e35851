package dev.skep.format.parquet;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;

/** The values of a page that are not NULL. The usual encodings make no object for a value. */
@FunctionalInterface
interface PageValues {
  /** Sets the rows from {@code start} up to {@code end} to the next values. */
  void read(WritableVector target, int start, int end);

  /**
   * A dictionary: numbers, or for bytes the offset and length in the page, packed into one number.
   */
  record Entries(long[] values, byte[] page) {}

  /** The bytes in an array on the heap. */
  static ByteBuffer buffer(BytesInput bytes) throws IOException {
    return bytes.toInputStream().slice((int) bytes.size()).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  static Entries entries(ColumnDescriptor column, DictionaryPage page) throws IOException {
    ByteBuffer bytes = buffer(page.getBytes());
    int base = bytes.arrayOffset();
    long[] values = new long[page.getDictionarySize()];
    int width = width(column);
    for (int index = 0; index < values.length; index++) {
      if (column.getPrimitiveType().getPrimitiveTypeName().javaType == Binary.class) {
        int length = width > 0 ? width : bytes.getInt();
        values[index] = (long) (base + take(bytes, length)) << Integer.SIZE | length;
      } else {
        values[index] = width == Integer.BYTES ? bytes.getInt() : bytes.getLong();
      }
    }
    return new Entries(values, bytes.array());
  }

  static PageValues ofDictionary(Entries dictionary, ByteBuffer bytes, Leaf leaf) {
    HybridDecoder decoder = new HybridDecoder(bytes, bytes.hasRemaining() ? bytes.get() : 0);
    int[] numbers = new int[Batch.CAPACITY];
    long[] values = dictionary.values();
    byte[] page = dictionary.page();
    return switch (leaf) {
      case Leaf.OfNumbers sink ->
          (target, start, end) -> {
            decoder.read(numbers, end - start);
            for (int row = start; row < end; row++) {
              sink.set(target, row, values[numbers[row - start]]);
            }
          };
      case Leaf.OfBytes sink ->
          (target, start, end) -> {
            decoder.read(numbers, end - start);
            for (int row = start; row < end; row++) {
              long entry = values[numbers[row - start]];
              sink.set(target, row, page, (int) (entry >>> Integer.SIZE), (int) entry);
            }
          };
    };
  }

  static PageValues ofPlain(ColumnDescriptor column, ByteBuffer bytes, Leaf leaf) {
    int width = width(column);
    int base = bytes.arrayOffset();
    byte[] array = bytes.array();
    return switch (leaf) {
      case Leaf.OfNumbers sink ->
          (target, start, end) -> {
            for (int row = start; row < end; row++) {
              sink.set(target, row, width == Integer.BYTES ? bytes.getInt() : bytes.getLong());
            }
          };
      case Leaf.OfBytes sink ->
          (target, start, end) -> {
            for (int row = start; row < end; row++) {
              int length = width > 0 ? width : bytes.getInt();
              sink.set(target, row, array, base + take(bytes, length), length);
            }
          };
    };
  }

  /** The rarer encodings, by the library's decoders. */
  static PageValues ofReader(ColumnDescriptor column, ValuesReader reader, Leaf leaf) {
    PrimitiveTypeName physical = column.getPrimitiveType().getPrimitiveTypeName();
    return switch (leaf) {
      case Leaf.OfNumbers sink ->
          (target, start, end) -> {
            for (int row = start; row < end; row++) {
              sink.set(
                  target,
                  row,
                  switch (physical) {
                    case BOOLEAN -> reader.readBoolean() ? 1 : 0;
                    case INT32 -> reader.readInteger();
                    case FLOAT -> Float.floatToRawIntBits(reader.readFloat());
                    case DOUBLE -> Double.doubleToRawLongBits(reader.readDouble());
                    default -> reader.readLong();
                  });
            }
          };
      case Leaf.OfBytes sink ->
          (target, start, end) -> {
            for (int row = start; row < end; row++) {
              byte[] value = reader.readBytes().getBytesUnsafe();
              sink.set(target, row, value, 0, value.length);
            }
          };
    };
  }

  /** Passes over some bytes, and gives their position. */
  private static int take(ByteBuffer bytes, int length) {
    int position = Objects.checkFromIndexSize(bytes.position(), length, bytes.limit());
    bytes.position(position + length);
    return position;
  }

  /** The size of each plain value, or 0 where each has its own. */
  private static int width(ColumnDescriptor column) {
    return switch (column.getPrimitiveType().getPrimitiveTypeName()) {
      case INT32, FLOAT -> Integer.BYTES;
      case INT64, DOUBLE -> Long.BYTES;
      case INT96 -> Int96.BYTES;
      case FIXED_LEN_BYTE_ARRAY -> column.getPrimitiveType().getTypeLength();
      case BINARY, BOOLEAN -> 0;
    };
  }
}
