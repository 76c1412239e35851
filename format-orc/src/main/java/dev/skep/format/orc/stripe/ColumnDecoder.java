package dev.skep.format.orc.stripe;

import static org.apache.orc.OrcProto.ColumnEncoding.Kind.DICTIONARY_V2;
import static org.apache.orc.OrcProto.ColumnEncoding.Kind.DIRECT_V2;
import static org.apache.orc.OrcProto.Stream.Kind.DATA;
import static org.apache.orc.OrcProto.Stream.Kind.DICTIONARY_DATA;
import static org.apache.orc.OrcProto.Stream.Kind.LENGTH;
import static org.apache.orc.OrcProto.Stream.Kind.PRESENT;
import static org.apache.orc.OrcProto.Stream.Kind.SECONDARY;

import com.google.common.math.LongMath;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.apache.orc.OrcProto;
import org.apache.orc.TypeDescription;
import org.apache.orc.storage.common.type.CalendarUtils;
import org.jspecify.annotations.Nullable;

/** Reads one top-level column of a stripe straight into vectors. */
final class ColumnDecoder {
  private static final int MAX_DIGITS = TypeDescription.MAX_DECIMAL64_PRECISION;
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(MAX_DIGITS + 1).toArray();

  private final @Nullable BitRuns present;
  private final Values values;
  private final int[] rows = new int[Batch.CAPACITY];
  private final long[] numbers = new long[Batch.CAPACITY];

  /** Gives the next values to the first {@code count} of {@link #rows}. */
  @FunctionalInterface
  private interface Values {
    void read(WritableVector target, int count) throws IOException;
  }

  /** The column must be one that is {@linkplain #canRead readable}. */
  ColumnDecoder(Stripe stripe, TypeDescription type, boolean proleptic) throws IOException {
    int column = type.getId();
    present = stripe.has(column, PRESENT) ? new BitRuns(stripe.input(column, PRESENT)) : null;
    Arrays.setAll(rows, row -> row);
    StreamInput data = stripe.input(column, DATA);
    values =
        switch (type.getCategory()) {
          case DATE -> proleptic ? integers(data) : hybridDates(data);
          case DOUBLE -> doubles(data);
          case DECIMAL -> decimals(data, stripe.input(column, SECONDARY), type.getScale());
          case STRING, VARCHAR -> strings(stripe, column, data);
          default -> integers(data);
        };
  }

  static boolean canRead(Stripe stripe, TypeDescription type) {
    OrcProto.ColumnEncoding.Kind encoding = stripe.footer().getColumns(type.getId()).getKind();
    return switch (type.getCategory()) {
      case SHORT, INT, LONG, DATE -> encoding == DIRECT_V2;
      case DOUBLE -> true;
      case DECIMAL -> encoding == DIRECT_V2 && type.getPrecision() <= MAX_DIGITS;
      case STRING, VARCHAR -> encoding == DIRECT_V2 || encoding == DICTIONARY_V2;
      default -> false;
    };
  }

  void read(WritableVector target, int count) throws IOException {
    if (present == null) {
      values.read(target, count);
      return;
    }
    int found = 0;
    for (int row = 0; row < count; row++) {
      if (present.next()) {
        rows[found++] = row;
      } else {
        target.setNull(row);
      }
    }
    values.read(target, found);
  }

  private Values integers(StreamInput data) {
    IntegerRuns runs = new IntegerRuns(data, true);
    return (target, count) -> {
      runs.read(numbers, count);
      setNumbers(target, count);
    };
  }

  private Values hybridDates(StreamInput data) {
    IntegerRuns runs = new IntegerRuns(data, true);
    return (target, count) -> {
      runs.read(numbers, count);
      for (int index = 0; index < count; index++) {
        numbers[index] = CalendarUtils.convertDateToProleptic((int) numbers[index]);
      }
      setNumbers(target, count);
    };
  }

  private Values doubles(StreamInput data) {
    return (target, count) -> {
      for (int index = 0; index < count; index++) {
        long bits = Long.reverseBytes(data.readBigEndian(Long.BYTES));
        target.setDouble(rows[index], Double.longBitsToDouble(bits));
      }
    };
  }

  /** Each value has a scale of its own, as Hive drops zeros at the end. */
  private Values decimals(StreamInput digits, StreamInput scales, int scale) {
    IntegerRuns runs = new IntegerRuns(scales, true);
    return (target, count) -> {
      runs.read(numbers, count);
      for (int index = 0; index < count; index++) {
        long unscaled = IntegerRuns.unZigzag(digits.readVarint());
        int missing = scale - (int) numbers[index];
        numbers[index] =
            missing >= 0
                ? unscaled * POWERS_OF_TEN[missing]
                : unscaled / LongMath.saturatedPow(10, -missing);
      }
      setNumbers(target, count);
    };
  }

  private void setNumbers(WritableVector target, int count) {
    if (present == null) {
      target.setLongs(numbers, count);
      return;
    }
    for (int index = 0; index < count; index++) {
      target.setLong(rows[index], numbers[index]);
    }
  }

  private Values strings(Stripe stripe, int column, StreamInput data) throws IOException {
    IntegerRuns lengths = new IntegerRuns(stripe.input(column, LENGTH), false);
    OrcProto.ColumnEncoding encoding = stripe.footer().getColumns(column);
    if (encoding.getKind() == DICTIONARY_V2) {
      byte[] dictionary = stripe.open(column, DICTIONARY_DATA).readAllBytes();
      return entries(data, dictionary, starts(lengths, encoding.getDictionarySize(), dictionary));
    }
    return (target, count) -> {
      lengths.read(numbers, count);
      for (int index = 0; index < count; index++) {
        int length = (int) numbers[index];
        int start = data.take(length);
        target.setBytes(rows[index], data.array(), start, length);
      }
    };
  }

  private Values entries(StreamInput data, byte[] dictionary, int[] starts) {
    IntegerRuns runs = new IntegerRuns(data, false);
    return (target, count) -> {
      runs.read(numbers, count);
      for (int index = 0; index < count; index++) {
        int entry = (int) numbers[index];
        target.setBytes(rows[index], dictionary, starts[entry], starts[entry + 1] - starts[entry]);
      }
    };
  }

  /** Where each entry of a dictionary starts, and then where the last one ends. */
  private static int[] starts(IntegerRuns lengths, int size, byte[] dictionary) throws IOException {
    long[] each = new long[size];
    lengths.read(each, size);
    int[] starts = new int[size + 1];
    for (int entry = 0; entry < size; entry++) {
      if (each[entry] < 0 || each[entry] > dictionary.length - starts[entry]) {
        throw new IOException("an entry lies outside its dictionary");
      }
      starts[entry + 1] = starts[entry] + (int) each[entry];
    }
    return starts;
  }
}
