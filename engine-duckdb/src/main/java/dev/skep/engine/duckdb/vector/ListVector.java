package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.engine.duckdb.capi.Memory;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arrays and maps. A row is an offset and a length in one vector of all the rows' elements. */
final class ListVector extends NativeVector {
  private static final int WIDTH = 16;
  private static final int UNKNOWN = -1;

  private final NativeVector elements;
  private int used = UNKNOWN;
  private int reserved;

  ListVector(Type type) {
    super(type);
    elements = create(NativeTypes.elementOf(type));
  }

  @Override
  int attach(VectorHandle vector, int rows) {
    int size = super.attach(vector, rows);
    VectorHandle child = vector.child(0);
    if (used == UNKNOWN) {
      used = child.flatten().size();
      reserved = used;
    }
    elements.attach(child, reserved);
    return size;
  }

  @Override
  Object read(int row) {
    long address = address(row, WIDTH);
    int start = (int) Memory.getLong(address);
    int length = (int) Memory.getLong(address + Long.BYTES);
    if (type().kind() == Kind.ARRAY) {
      return read(elements, start, length);
    }
    StructVector entries = (StructVector) elements;
    return new MapValue(
        read(entries.member(0), start, length), read(entries.member(1), start, length));
  }

  private static List<@Nullable Object> read(NativeVector vector, int start, int length) {
    List<@Nullable Object> values = new ArrayList<>(length);
    for (int index = 0; index < length; index++) {
      values.add(vector.get(start + index));
    }
    return values;
  }

  @Override
  void write(int row, Object value) {
    if (value instanceof MapValue map) {
      int start = append(row, map.size());
      StructVector entries = (StructVector) elements;
      write(entries.member(0), start, map.keys());
      write(entries.member(1), start, map.values());
    } else {
      List<?> list = (List<?>) value;
      write(elements, append(row, list.size()), list);
    }
  }

  private static void write(
      NativeVector vector, int start, List<? extends @Nullable Object> values) {
    int position = start;
    for (Object value : values) {
      vector.set(position++, value);
    }
  }

  /** Gives the row the next elements, and tells where they start. */
  private int append(int row, int length) {
    int start = used;
    used = Math.addExact(start, length);
    if (used > reserved) {
      reserved = Math.max(used, 2 * reserved);
      VectorHandle child = handle().child(0);
      child.resize(reserved);
      elements.attach(child, reserved);
    }
    long address = address(row, WIDTH);
    Memory.putLong(address, start);
    Memory.putLong(address + Long.BYTES, length);
    return start;
  }

  @Override
  public void setNull(int row) {
    super.setNull(row);
    append(row, 0);
  }

  @Override
  public void finish() {
    elements.finish();
    if (reserved != used) {
      elements.handle().resize(used);
      reserved = used;
    }
  }
}
