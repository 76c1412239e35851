package dev.skep.engine.spark.value;

import dev.skep.core.type.Type;
import dev.skep.core.vector.WritableVector;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** One of Spark's rows that moves over a batch of a scan, and reads only what it is asked for. */
public final class ScanRow extends GenericInternalRow {
  private static final long serialVersionUID = 1;

  private final transient ScanColumn[] columns;
  private int row;

  public ScanRow(List<Type> types) {
    super(0);
    columns = types.stream().map(ScanColumn::new).toArray(ScanColumn[]::new);
  }

  /** The vectors, empty, for the next batch. */
  public List<WritableVector> emptyVectors() {
    for (ScanColumn column : columns) {
      column.clear();
    }
    return List.of(columns);
  }

  public ScanRow at(int position) {
    row = position;
    return this;
  }

  @Override
  public int numFields() {
    return columns.length;
  }

  @Override
  public @Nullable Object genericGet(int column) {
    return columns[column].forSpark(row);
  }

  @Override
  public boolean isNullAt(int column) {
    return columns[column].isNull(row);
  }

  @Override
  public boolean getBoolean(int column) {
    return getLong(column) != 0;
  }

  @Override
  public byte getByte(int column) {
    return (byte) getLong(column);
  }

  @Override
  public short getShort(int column) {
    return (short) getLong(column);
  }

  @Override
  public int getInt(int column) {
    return (int) getLong(column);
  }

  @Override
  public long getLong(int column) {
    return columns[column].getLong(row);
  }

  @Override
  public float getFloat(int column) {
    return (float) getDouble(column);
  }

  @Override
  public double getDouble(int column) {
    return columns[column].getDouble(row);
  }

  @Override
  public Decimal getDecimal(int column, int precision, int scale) {
    return columns[column].decimal(row, precision, scale);
  }

  @Override
  public UTF8String getUTF8String(int column) {
    return columns[column].string(row);
  }

  @Override
  public GenericInternalRow copy() {
    return new GenericInternalRow(
        IntStream.range(0, columns.length).mapToObj(this::genericGet).toArray());
  }
}
