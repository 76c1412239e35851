package dev.skep.engine.duckdb.capi;

/** Some rows, as a vector for each column. */
public record Chunk(long address) {
  public int rows() {
    return (int) Api.DATA_CHUNK_GET_SIZE.get(address);
  }

  public VectorHandle column(int index) {
    return new VectorHandle(Api.DATA_CHUNK_GET_VECTOR.get(address, index));
  }
}
