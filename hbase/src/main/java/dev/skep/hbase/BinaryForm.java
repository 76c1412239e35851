package dev.skep.hbase;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import dev.skep.core.text.NumberParser;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The storage type {@code #b}: numbers as HBase's {@code Bytes.toBytes} writes them. */
final class BinaryForm {
  private static final int LARGEST_SCALE = 38;
  private static final int LONGEST_DIGITS = 16;

  private BinaryForm() {}

  static boolean exists(Type type) {
    return switch (type.kind()) {
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE, DECIMAL, BINARY -> true;
      default -> false;
    };
  }

  /** As in Hive, a cell that is too short is NULL, and one that is too long gives its start. */
  static @Nullable Object read(Type type, byte[] bytes, int start, int end) {
    ByteBuffer cell = ByteBuffer.wrap(bytes, start, end - start);
    int length = end - start;
    return switch (type.kind()) {
      case BOOLEAN -> length < 1 ? null : cell.get() != 0;
      case TINYINT -> length < Byte.BYTES ? null : cell.get();
      case SMALLINT -> length < Short.BYTES ? null : cell.getShort();
      case INT -> length < Integer.BYTES ? null : cell.getInt();
      case BIGINT -> length < Long.BYTES ? null : cell.getLong();
      case FLOAT -> length < Float.BYTES ? null : cell.getFloat();
      case DOUBLE -> length < Double.BYTES ? null : cell.getDouble();
      case DECIMAL -> readDecimal((DecimalType) type, bytes, start, end);
      default -> Bytes.copyOf(bytes, start, length);
    };
  }

  static byte[] write(Object value) {
    ByteArrayDataOutput cell = ByteStreams.newDataOutput(Long.BYTES);
    switch (value) {
      case Boolean flag -> cell.writeBoolean(flag);
      case Byte number -> cell.writeByte(number);
      case Short number -> cell.writeShort(number);
      case Integer number -> cell.writeInt(number);
      case Long number -> cell.writeLong(number);
      case Float number -> cell.writeFloat(number);
      case Double number -> cell.writeDouble(number);
      case BigDecimal number -> writeDecimal(number, cell);
      default -> cell.write(((Bytes) value).toByteArray());
    }
    return cell.toByteArray();
  }

  /**
   * A decimal is Hive's own: its scale, then its digits with their length, and no trailing zero.
   */
  private static void writeDecimal(BigDecimal value, ByteArrayDataOutput cell) {
    BigDecimal stripped = value.stripTrailingZeros();
    BigDecimal number = stripped.setScale(Math.max(0, stripped.scale()), RoundingMode.UNNECESSARY);
    byte[] digits = number.unscaledValue().toByteArray();
    cell.write(number.scale());
    cell.write(digits.length);
    cell.write(digits);
  }

  /** Hive reads only text here, and so not what it has written. No text looks like that form. */
  private static @Nullable BigDecimal readDecimal(
      DecimalType type, byte[] bytes, int start, int end) {
    int length = end - start - 2;
    if (length < 1
        || length > LONGEST_DIGITS
        || bytes[start + 1] != length
        || Byte.toUnsignedInt(bytes[start]) > LARGEST_SCALE) {
      return new NumberParser().parseDecimal(bytes, start, end, type);
    }
    BigDecimal number =
        new BigDecimal(new BigInteger(bytes, start + 2, length), bytes[start])
            .setScale(type.scale(), RoundingMode.HALF_UP);
    return number.precision() > type.precision() ? null : number;
  }
}
