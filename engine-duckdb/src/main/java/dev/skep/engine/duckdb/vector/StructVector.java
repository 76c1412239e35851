package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.engine.duckdb.capi.VectorHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Structs and unions, as a vector for each of {@link NativeTypes#membersOf their members}. */
final class StructVector extends NativeVector {
  private final NativeVector[] members;
  private final int fieldCount;

  StructVector(Type type) {
    super(type);
    List<Type> types = NativeTypes.membersOf(type);
    members = new NativeVector[types.size()];
    for (int index = 0; index < members.length; index++) {
      members[index] = of(types.get(index));
    }
    fieldCount = type.children().size();
  }

  NativeVector member(int index) {
    return members[index];
  }

  @Override
  public void clear(int rows) {
    super.clear(rows);
    for (NativeVector member : members) {
      member.clear(rows);
    }
  }

  @Override
  void grow(int rows) {
    for (NativeVector member : members) {
      member.reserve(rows);
    }
  }

  @Override
  void loadValues(VectorHandle source, long data, int rows) {
    for (int index = 0; index < members.length; index++) {
      members[index].load(source.child(index), rows);
    }
  }

  @Override
  void storeValues(VectorHandle target, int offset, int rows) {
    for (int index = 0; index < members.length; index++) {
      members[index].store(target.child(index), offset, rows);
    }
  }

  @Override
  Object read(int row) {
    if (type().kind() == Kind.UNION) {
      int tag = (int) members[0].getLong(row);
      return new UnionValue(tag, members[tag + 1].get(row));
    }
    List<@Nullable Object> fields = new ArrayList<>(fieldCount);
    for (int index = 0; index < fieldCount; index++) {
      fields.add(members[index].get(row));
    }
    return new StructValue(fields);
  }

  @Override
  void write(int row, Object value) {
    if (value instanceof UnionValue union) {
      members[0].setLong(row, union.tag());
      for (int tag = 0; tag < fieldCount; tag++) {
        members[tag + 1].set(row, tag == union.tag() ? union.value() : null);
      }
    } else {
      StructValue struct = (StructValue) value;
      for (int index = 0; index < members.length; index++) {
        members[index].set(row, index < fieldCount ? struct.get(index) : null);
      }
    }
  }

  /** DuckDB reads a member without looking at the struct, so the members of a NULL are NULL too. */
  @Override
  public void setNull(int row) {
    super.setNull(row);
    for (NativeVector member : members) {
      member.setNull(row);
    }
  }
}
