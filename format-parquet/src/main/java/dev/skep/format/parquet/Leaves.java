package dev.skep.format.parquet;

import com.google.common.math.LongMath;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Boxing;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.calendar.HybridCalendar;
import dev.skep.storage.calendar.WriterZone;
import dev.skep.storage.format.Conversions;
import dev.skep.storage.format.StorageContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.UnaryOperator;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the {@link Leaf} that reads a field as a type. A number that the type cannot hold is
 * NULL.
 */
final class Leaves {

  private Leaves() {}

  static Leaf of(org.apache.parquet.schema.PrimitiveType field, Type type, ParquetFile file) {
    Type stored = StoredTypes.ofLeaf(field, PrimitiveType.BINARY);
    PrimitiveTypeName physical = field.getPrimitiveTypeName();
    boolean integers =
        (physical == PrimitiveTypeName.INT32 || physical == PrimitiveTypeName.INT64)
            && stored.kind() != Kind.DECIMAL;
    if (integers && type.isIntegral()) {
      return integer(field, type);
    }
    if (physical == PrimitiveTypeName.INT96 && type.kind() == Kind.BIGINT) {
      // Hive gives only the nanoseconds of the day.
      return (Leaf.OfBytes)
          (target, row, array, offset, _) -> target.setLong(row, Int96.nanosOfDay(array, offset));
    }
    if (isBytes(stored) && isBytes(type)) {
      return bytes(type);
    }
    if (stored.kind() == Kind.TIMESTAMP && type.kind() == Kind.TIMESTAMP_LOCAL_TZ) {
      return timestamp(field, WriterZone.UTC, WriterZone.UTC);
    }
    if (stored.kind() == Kind.INT && type.kind() == Kind.DATE) {
      return exact(field, type, file);
    }
    if (stored.equals(type)
        || (stored instanceof DecimalType narrow
            && type instanceof DecimalType wide
            && wide.scale() == narrow.scale()
            && wide.precision() > narrow.precision())) {
      return exact(field, type, file);
    }
    if (type.isText()
        || (stored.isNumeric() && type.isNumeric())
        || (stored.isDateTime() && type.isDateTime())) {
      return converting(
          exact(field, stored, file), stored, conversion(stored, type, file.context()));
    }
    return running(field, refusal(field, type));
  }

  /**
   * What to do on meeting a value of a field that cannot be read as the type. As in Hive, a field
   * that has none passes: writers that infer types give any type to a column of NULLs.
   */
  static Runnable refusal(org.apache.parquet.schema.Type field, Type type) {
    return () -> {
      throw new UncheckedIOException(
          new IOException(
              "its field "
                  + field.getName()
                  + " holds "
                  + StoredTypes.infer(field, PrimitiveType.BINARY)
                  + ", which cannot be read as "
                  + type));
    };
  }

  /** Runs the action in the place of setting each value. */
  static Leaf running(org.apache.parquet.schema.PrimitiveType field, Runnable action) {
    return field.getPrimitiveTypeName().javaType == Binary.class
        ? (Leaf.OfBytes) (_, _, _, _, _) -> action.run()
        : (Leaf.OfNumbers) (_, _, _) -> action.run();
  }

  private static boolean isBytes(Type type) {
    return type.isText() || type.kind() == Kind.BINARY;
  }

  private static Leaf exact(
      org.apache.parquet.schema.PrimitiveType field, Type type, ParquetFile file) {
    return switch (type.kind()) {
      case FLOAT ->
          (Leaf.OfNumbers)
              (target, row, bits) -> target.setDouble(row, Float.intBitsToFloat((int) bits));
      case DOUBLE ->
          (Leaf.OfNumbers)
              (target, row, bits) -> target.setDouble(row, Double.longBitsToDouble(bits));
      case DECIMAL -> decimal(field, (DecimalType) type);
      case DATE ->
          file.isProleptic()
              ? (Leaf.OfNumbers) WritableVector::setLong
              : (Leaf.OfNumbers)
                  (target, row, day) -> target.setLong(row, HybridCalendar.toProleptic(day));
      case TIMESTAMP ->
          timestamp(field, file.zone(), new WriterZone(file.context().systemZone(), false));
      default -> integer(field, type);
    };
  }

  /** Hive reads an unsigned number whose top bit is set as NULL, even into a wider type. */
  private static Leaf.OfNumbers integer(org.apache.parquet.schema.PrimitiveType field, Type type) {
    long max = largest(type);
    long min = StoredTypes.isUnsigned(field) ? 0 : -max - 1;
    return (target, row, value) -> {
      if (value >= min && value <= max) {
        target.setLong(row, value);
      } else {
        target.setNull(row);
      }
    };
  }

  private static long largest(Type type) {
    return switch (type.kind()) {
      case TINYINT -> Byte.MAX_VALUE;
      case SMALLINT -> Short.MAX_VALUE;
      case INT -> Integer.MAX_VALUE;
      default -> Long.MAX_VALUE;
    };
  }

  private static Leaf.OfBytes bytes(Type type) {
    return switch (type) {
      case CharType _, VarcharType _ ->
          (target, row, array, offset, length) ->
              target.setBytes(row, Utf8Text.fitted(Bytes.wrap(array, offset, length), type));
      default -> WritableVector::setBytes;
    };
  }

  private static Leaf decimal(org.apache.parquet.schema.PrimitiveType field, DecimalType type) {
    int scale = ((DecimalLogicalTypeAnnotation) field.getLogicalTypeAnnotation()).getScale();
    long limit = type.isShort() && scale == type.scale() ? LongMath.pow(10, type.precision()) : 0;
    Leaf.OfNumbers numbers =
        (target, row, unscaled) -> {
          if (unscaled < limit && unscaled > -limit) {
            target.setLong(row, unscaled);
          } else {
            target.set(row, type.fit(BigDecimal.valueOf(unscaled, scale)));
          }
        };
    if (field.getPrimitiveTypeName() == PrimitiveTypeName.INT32
        || field.getPrimitiveTypeName() == PrimitiveTypeName.INT64) {
      return numbers;
    }
    return (Leaf.OfBytes)
        (target, row, array, offset, length) -> {
          if (length > Long.BYTES) {
            target.set(row, type.fit(new BigDecimal(new BigInteger(array, offset, length), scale)));
            return;
          }
          long unscaled = length == 0 ? 0 : array[offset];
          for (int index = 1; index < length; index++) {
            unscaled = unscaled << Byte.SIZE | (array[offset + index] & 0xff);
          }
          numbers.set(target, row, unscaled);
        };
  }

  /** INT96 was moved to UTC from the writer's zone; an INT64 instant is shown in the reader's. */
  private static Leaf timestamp(
      org.apache.parquet.schema.PrimitiveType field, WriterZone writerZone, WriterZone readerZone) {
    if (!(field.getLogicalTypeAnnotation() instanceof TimestampLogicalTypeAnnotation annotation)) {
      return (Leaf.OfBytes)
          (target, row, array, offset, _) -> Int96.read(array, offset, writerZone, target, row);
    }
    ParquetSettings.TimeUnit unit = ParquetSettings.TimeUnit.valueOf(annotation.getUnit().name());
    WriterZone zone = annotation.isAdjustedToUTC() ? readerZone : WriterZone.UTC;
    int perSecond = unit.perSecond();
    int nanos = unit.nanos();
    return (Leaf.OfNumbers)
        (target, row, value) ->
            target.setTime(
                row,
                zone.toLocal(Math.floorDiv(value, perSecond)),
                Math.floorMod(value, perSecond) * nanos);
  }

  private static UnaryOperator<@Nullable Object> conversion(
      Type stored, Type type, StorageContext context) {
    if (type.isIntegral()) {
      return value -> wholeNumber(value, type);
    }
    if (type.isText() && (stored.kind() == Kind.BOOLEAN || stored.kind() == Kind.DECIMAL)) {
      // Unlike its cast, Hive's reader spells a boolean in lower case and does not pad a decimal.
      UnaryOperator<@Nullable Object> fromText =
          Conversions.between(PrimitiveType.STRING, type, context);
      return value ->
          switch (value) {
            case null -> null;
            case BigDecimal decimal ->
                fromText.apply(Bytes.of(decimal.stripTrailingZeros().toPlainString()));
            default -> fromText.apply(Bytes.of(value.toString()));
          };
    }
    if (stored.kind() == Kind.FLOAT && type.kind() == Kind.DOUBLE) {
      return value -> value instanceof Float number ? (Object) number.doubleValue() : null;
    }
    return Conversions.between(stored, type, context);
  }

  /** Where a cast would cut the fraction off, Hive's reader gives NULL. */
  private static @Nullable Object wholeNumber(@Nullable Object value, Type type) {
    if (!(value instanceof Number number) || !Double.isFinite(number.doubleValue())) {
      return null;
    }
    BigDecimal exact =
        (value instanceof BigDecimal decimal ? decimal : new BigDecimal(number.doubleValue()))
            .stripTrailingZeros();
    boolean fits =
        exact.scale() <= 0 && exact.toBigInteger().bitLength() <= Long.bitCount(largest(type));
    return fits ? Boxing.ofLong(type, exact.longValue()) : null;
  }

  private static Leaf converting(
      Leaf source, Type stored, UnaryOperator<@Nullable Object> conversion) {
    HeapVector cell = new HeapVector(stored, 1);
    return switch (source) {
      case Leaf.OfNumbers numbers ->
          (Leaf.OfNumbers)
              (target, row, value) -> {
                numbers.set(cell, 0, value);
                target.set(row, conversion.apply(cell.get(0)));
              };
      case Leaf.OfBytes bytes ->
          (Leaf.OfBytes)
              (target, row, array, offset, length) -> {
                bytes.set(cell, 0, array, offset, length);
                target.set(row, conversion.apply(cell.get(0)));
              };
    };
  }
}
