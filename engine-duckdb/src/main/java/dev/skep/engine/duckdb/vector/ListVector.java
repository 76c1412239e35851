package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arrays and maps. A row is an offset and a length in one vector of all the rows' elements. */
final class ListVector extends PairVector {
  private final NativeVector elements;
  private int used;

  ListVector(Type type) {
    super(type);
    elements = of(NativeTypes.elementOf(type));
  }

  @Override
  public void clear(int rows) {
    super.clear(rows);
    elements.clear(0);
    used = 0;
  }

  @Override
  void loadValues(VectorHandle source, long data, int rows) {
    super.loadValues(source, data, rows);
    VectorHandle child = source.child(0);
    elements.load(child, child.flatten().size());
  }

  /** The elements go after those that the target's earlier rows have. */
  @Override
  void storeValues(VectorHandle target, int offset, int rows) {
    VectorHandle child = target.child(0);
    int earlier = child.flatten().size();
    child.resize(Math.addExact(earlier, used));
    elements.store(child, earlier, used);
    for (int row = 0; earlier > 0 && row < rows; row++) {
      setWords(row, low(row) + earlier, high(row));
    }
    super.storeValues(target, offset, rows);
  }

  @Override
  Object read(int row) {
    int start = (int) low(row);
    int length = (int) high(row);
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
    elements.reserve(used);
    setWords(row, start, length);
    return start;
  }

  @Override
  public void setNull(int row) {
    super.setNull(row);
    append(row, 0);
  }
}
