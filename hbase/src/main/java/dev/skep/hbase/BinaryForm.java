package dev.skep.hbase;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** The storage type {@code #b}: numbers as HBase's {@code Bytes.toBytes} writes them. */
final class BinaryForm {
  /** Beyond this, the bytes are no decimal of Hive's, and scaling them could take very long. */
  private static final int LARGEST_SCALE = 255;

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
      case DECIMAL ->
          readDecimal((DecimalType) type, new ByteArrayInputStream(bytes, start, length));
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
  private static void writeDecimal(BigDecimal value, DataOutput cell) {
    BigDecimal stripped = value.stripTrailingZeros();
    BigDecimal number = stripped.setScale(Math.max(0, stripped.scale()), RoundingMode.UNNECESSARY);
    byte[] digits = number.unscaledValue().toByteArray();
    try {
      WritableUtils.writeVInt(cell, number.scale());
      WritableUtils.writeVInt(cell, digits.length);
      cell.write(digits);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable BigDecimal readDecimal(DecimalType type, ByteArrayInputStream bytes) {
    try {
      DataInput cell = new DataInputStream(bytes);
      int scale = WritableUtils.readVIntInRange(cell, -LARGEST_SCALE, LARGEST_SCALE);
      byte[] digits = new byte[WritableUtils.readVIntInRange(cell, 1, bytes.available())];
      cell.readFully(digits);
      BigDecimal number =
          new BigDecimal(new BigInteger(digits), scale)
              .setScale(type.scale(), RoundingMode.HALF_UP);
      return number.precision() > type.precision() ? null : number;
    } catch (IOException _) {
      return null;
    }
  }
}
