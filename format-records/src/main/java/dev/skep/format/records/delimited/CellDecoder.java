package dev.skep.format.records.delimited;

import static dev.skep.format.records.delimited.ShortCells.DECLINED;

import dev.skep.core.text.NumberParser;
import dev.skep.core.text.TimeParser;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.ValueSink;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.serde.ColumnarSerDe;
import dev.skep.format.records.serde.ScalarParser;
import java.util.function.LongSupplier;

/**
 * Fills a vector from one column's cells. Each common type has a loop of its own that makes no
 * object; the other types go through the {@link ValueParser}.
 */
final class CellDecoder implements ColumnarSerDe.Decoder {
  private final Type type;
  private final Dialect dialect;
  private final ValueParser parser;
  private final NumberParser numbers = new NumberParser();
  private final TimeParser times = new TimeParser();

  private final boolean nullLooksLikeValue;

  /** What {@link ShortCells} made of a batch's cells. */
  private final long[] quick = new long[Batch.CAPACITY];

  /** All false between batches. */
  private final boolean[] isNull = new boolean[Batch.CAPACITY];

  private interface CellParser {
    boolean parse(byte[] bytes, int start, int end);
  }

  CellDecoder(Type type, Dialect dialect) {
    this.nullLooksLikeValue = dialect.nullHasDigit();
    this.type = type;
    this.dialect = dialect;
    this.parser = new ValueParser(dialect);
  }

  @Override
  public void decode(Slices cells, ValueSink vector) {
    if (type instanceof DecimalType decimal && decimal.isShort()) {
      decimals(cells, vector, decimal);
      return;
    }
    switch (type.kind()) {
      case TINYINT, SMALLINT, INT, BIGINT ->
          integers(cells, vector, ScalarParser.bits(type.kind()));
      case FLOAT -> floats(cells, vector);
      case DOUBLE -> doubles(cells, vector);
      case STRING -> strings(cells, vector, Integer.MAX_VALUE);
      case VARCHAR -> strings(cells, vector, ((VarcharType) type).length());
      case CHAR -> chars(cells, vector, ((CharType) type).length());
      case DATE -> dates(cells, vector);
      case TIMESTAMP -> timestamps(cells, vector);
      default -> others(cells, vector);
    }
  }

  private void integers(Slices cells, ValueSink vector, int bits) {
    long max = Long.MAX_VALUE >> (Long.SIZE - bits);
    shortNumbers(cells, 0, max);
    setLongs(
        cells,
        vector,
        (bytes, start, end) -> numbers.parseInteger(bytes, start, end, bits),
        numbers::longValue);
  }

  private void floats(Slices cells, ValueSink vector) {
    byte[] bytes = cells.bytes();
    for (int row = 0; row < cells.count(); row++) {
      if (hasText(cells, row) && numbers.parseFloat(bytes, cells.start(row), cells.end(row))) {
        vector.setDouble(row, numbers.doubleValue());
      } else {
        vector.setNull(row);
      }
    }
  }

  private void doubles(Slices cells, ValueSink vector) {
    byte[] bytes = cells.bytes();
    for (int row = 0; row < cells.count(); row++) {
      double value = ShortCells.floating(bytes, cells.start(row), cells.end(row));
      if (!hasText(cells, row)) {
        vector.setNull(row);
      } else if (!Double.isNaN(value)) {
        vector.setDouble(row, value);
      } else if (numbers.parseDouble(bytes, cells.start(row), cells.end(row))) {
        vector.setDouble(row, numbers.doubleValue());
      } else {
        vector.setNull(row);
      }
    }
  }

  private void decimals(Slices cells, ValueSink vector, DecimalType decimal) {
    shortNumbers(cells, decimal.scale(), NumberParser.powerOfTen(decimal.precision()) - 1);
    setLongs(
        cells,
        vector,
        (bytes, start, end) -> numbers.parseShortDecimal(bytes, start, end, decimal),
        numbers::longValue);
  }

  private void shortNumbers(Slices cells, int scale, long max) {
    byte[] bytes = cells.bytes();
    long[] values = quick;
    for (int row = 0; row < cells.count(); row++) {
      long value = ShortCells.decimal(bytes, cells.start(row), cells.end(row), scale);
      values[row] = value > max ? DECLINED : value;
    }
  }

  /** Sets the {@link #quick} values, and asks the parser for those that were declined. */
  private void setLongs(Slices cells, ValueSink vector, CellParser slow, LongSupplier parsed) {
    long[] values = quick;
    boolean anyNull = false;
    for (int row = 0; row < cells.count(); row++) {
      if (values[row] == DECLINED || nullLooksLikeValue) {
        isNull[row] =
            !hasText(cells, row) || !slow.parse(cells.bytes(), cells.start(row), cells.end(row));
        anyNull |= isNull[row];
        values[row] = parsed.getAsLong();
      }
    }
    if (!anyNull) {
      vector.setLongs(values, cells.count());
      return;
    }
    for (int row = 0; row < cells.count(); row++) {
      if (isNull[row]) {
        vector.setNull(row);
        isNull[row] = false;
      } else {
        vector.setLong(row, values[row]);
      }
    }
  }

  private void strings(Slices cells, ValueSink vector, int maxLength) {
    byte[] bytes = cells.bytes();
    for (int row = 0; row < cells.count(); row++) {
      if (cells.length(row) <= maxLength && isVerbatim(cells, row)) {
        vector.setBytes(row, bytes, cells.start(row), cells.length(row));
      } else {
        parse(cells, row, vector);
      }
    }
  }

  private void chars(Slices cells, ValueSink vector, int maxLength) {
    byte[] bytes = cells.bytes();
    for (int row = 0; row < cells.count(); row++) {
      int start = cells.start(row);
      int end = cells.end(row);
      while (end > start && bytes[end - 1] == ' ') {
        end--;
      }
      if (end - start <= maxLength && isVerbatim(cells, row)) {
        vector.setBytes(row, bytes, start, end - start);
      } else {
        parse(cells, row, vector);
      }
    }
  }

  private void dates(Slices cells, ValueSink vector) {
    byte[] bytes = cells.bytes();
    long[] values = quick;
    for (int row = 0; row < cells.count(); row++) {
      values[row] = ShortCells.date(bytes, cells.start(row), cells.end(row));
    }
    setLongs(cells, vector, times::parseDate, times::epochDay);
  }

  private void timestamps(Slices cells, ValueSink vector) {
    if (!dialect.timestampFormats().isEmpty()) {
      others(cells, vector);
      return;
    }
    byte[] bytes = cells.bytes();
    for (int row = 0; row < cells.count(); row++) {
      long seconds = ShortCells.seconds(bytes, cells.start(row), cells.end(row));
      if (!hasText(cells, row)) {
        vector.setNull(row);
      } else if (seconds != DECLINED) {
        vector.setTime(row, seconds, 0);
      } else if (times.parseTimestamp(bytes, cells.start(row), cells.end(row))) {
        vector.setTime(row, times.epochSecond(), times.nanos());
      } else {
        vector.setNull(row);
      }
    }
  }

  private void others(Slices cells, ValueSink vector) {
    for (int row = 0; row < cells.count(); row++) {
      parse(cells, row, vector);
    }
  }

  private void parse(Slices cells, int row, ValueSink vector) {
    if (hasText(cells, row)) {
      vector.set(row, parser.parse(type, cells.bytes(), cells.start(row), cells.end(row)));
    } else {
      vector.setNull(row);
    }
  }

  private boolean hasText(Slices cells, int row) {
    return !cells.isMissing(row)
        && !dialect.isNull(cells.bytes(), cells.start(row), cells.end(row));
  }

  /** Whether the cell's bytes are its value. */
  private boolean isVerbatim(Slices cells, int row) {
    int end = cells.end(row);
    return hasText(cells, row)
        && (!dialect.hasEscape()
            || ByteSearch.indexOf(cells.bytes(), cells.start(row), end, (byte) dialect.escape())
                == end);
  }
}
