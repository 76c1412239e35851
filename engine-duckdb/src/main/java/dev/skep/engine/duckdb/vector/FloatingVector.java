package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Boxing;
import dev.skep.engine.duckdb.capi.Memory;

/** FLOAT or DOUBLE values. */
final class FloatingVector extends NativeVector {
  private final boolean single;

  FloatingVector(Type type) {
    super(type);
    single = type.kind() == Kind.FLOAT;
  }

  @Override
  public double getDouble(int row) {
    return single
        ? Float.intBitsToFloat(Memory.getInt(address(row, Float.BYTES)))
        : Double.longBitsToDouble(Memory.getLong(address(row, Double.BYTES)));
  }

  @Override
  public void setDouble(int row, double value) {
    if (single) {
      Memory.putInt(address(row, Float.BYTES), Float.floatToRawIntBits((float) value));
    } else {
      Memory.putLong(address(row, Double.BYTES), Double.doubleToRawLongBits(value));
    }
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
