package dev.skep.engine.duckdb.capi;

import java.lang.foreign.Arena;

/** One of DuckDB's vectors, borrowed for the length of a callback or until the next chunk. */
public record VectorHandle(long address) {
  /**
   * Where the rows of a flat vector lie, until it is resized.
   *
   * @param validity a bit for each row, clear where it is NULL; 0 where none is
   */
  public record View(long data, long validity, int size) {}

  /** Gives each row a place of its own, where the vector is a constant or a selection. */
  public View flatten() {
    Api.VECTOR_FLATTEN.call(address);
    return view();
  }

  View view() {
    try (Arena arena = Arena.ofConfined()) {
      long[] members = new long[4];
      long view = Memory.struct(arena, members);
      Api.VECTOR_GET_VIEW.call(address, view);
      Memory.read(view, members, members.length);
      return new View(members[0], members[1], Math.toIntExact(members[3]));
    }
  }

  /** The address of the rows of a vector that is to be filled. */
  public long writableData() {
    return Api.VECTOR_GET_DATA_MUTABLE.get(address);
  }

  /** The address of the validity bits, which are made if there are none yet. */
  public long writableValidity() {
    return Api.VECTOR_FLAT_GET_VALIDITY_MUTABLE.get(address);
  }

  /** A list's elements, or a struct's member. */
  public VectorHandle child(int index) {
    return new VectorHandle(Api.VECTOR_GET_CHILD.get(address, index));
  }

  /** Sets the number of rows. Growing may move them. */
  public void resize(int rows) {
    Api.VECTOR_SET_SIZE.call(address, rows);
  }

  /** The address of room for the bytes of long strings, which lives as long as the vector. */
  public long allocate(int bytes) {
    return Api.ARENA_ALLOCATE.get(Api.VECTOR_GET_ARENA.get(address), bytes);
  }
}
