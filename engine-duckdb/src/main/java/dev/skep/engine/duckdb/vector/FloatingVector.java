package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Boxing;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.Arrays;

/** FLOAT or DOUBLE values. */
final class FloatingVector extends NativeVector {
  private final boolean single;
  private float[] floats = {};
  private double[] doubles = {};

  FloatingVector(Type type) {
    super(type);
    single = type.kind() == Kind.FLOAT;
  }

  @Override
  public double getDouble(int row) {
    return single ? floats[row] : doubles[row];
  }

  @Override
  public void setDouble(int row, double value) {
    if (single) {
      floats[row] = (float) value;
    } else {
      doubles[row] = value;
    }
  }

  @Override
  void grow(int rows) {
    if (single) {
      floats = Arrays.copyOf(floats, rows);
    } else {
      doubles = Arrays.copyOf(doubles, rows);
    }
  }

  @Override
  void loadValues(VectorHandle source, long data, int rows) {
    Memory.read(data, single ? floats : doubles, rows);
  }

  @Override
  void storeValues(VectorHandle target, int offset, int rows) {
    Memory.write(
        target.writableData() + (long) offset * (single ? Float.BYTES : Double.BYTES),
        single ? floats : doubles,
        rows);
  }

  @Override
  Object read(int row) {
    return Boxing.ofDouble(type(), getDouble(row));
  }

  @Override
  void write(int row, Object value) {
    setDouble(row, ((Number) value).doubleValue());
  }
}
