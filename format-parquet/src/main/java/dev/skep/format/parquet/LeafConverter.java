package dev.skep.format.parquet;

import dev.skep.core.type.Type;
import dev.skep.core.vector.HeapVector;
import java.util.function.Consumer;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.jspecify.annotations.Nullable;

/** Takes primitive values one at a time from the library, and hands them on in their Java form. */
final class LeafConverter extends PrimitiveConverter {
  private final Leaf leaf;
  private final HeapVector cell;
  private final Consumer<@Nullable Object> sink;

  /** A sink that keeps the last value. */
  static final class Cell implements Consumer<@Nullable Object> {
    private @Nullable Object value;

    @Override
    public void accept(@Nullable Object newValue) {
      value = newValue;
    }

    /** The value, if one came since the last call. */
    @Nullable Object take() {
      Object taken = value;
      value = null;
      return taken;
    }
  }

  LeafConverter(Leaf leaf, Type type, Consumer<@Nullable Object> sink) {
    this.leaf = leaf;
    this.cell = new HeapVector(type, 1);
    this.sink = sink;
  }

  /** Takes a bound from the statistics of a column that is not floating-point. */
  void add(Object bound) {
    switch (bound) {
      case Binary bytes -> addBinary(bytes);
      case Boolean truth -> addBoolean(truth);
      default -> addLong(((Number) bound).longValue());
    }
  }

  @Override
  public void addBinary(Binary value) {
    byte[] bytes = value.getBytesUnsafe();
    ((Leaf.OfBytes) leaf).set(cell, 0, bytes, 0, bytes.length);
    sink.accept(cell.get(0));
  }

  @Override
  public void addLong(long value) {
    ((Leaf.OfNumbers) leaf).set(cell, 0, value);
    sink.accept(cell.get(0));
  }

  @Override
  public void addInt(int value) {
    addLong(value);
  }

  @Override
  public void addBoolean(boolean value) {
    addLong(value ? 1 : 0);
  }

  @Override
  public void addFloat(float value) {
    addLong(Float.floatToRawIntBits(value));
  }

  @Override
  public void addDouble(double value) {
    addLong(Double.doubleToRawLongBits(value));
  }
}
