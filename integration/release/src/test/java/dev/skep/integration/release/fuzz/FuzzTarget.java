package dev.skep.integration.release.fuzz;

import java.io.IOException;
import java.util.List;

/** One of Skep's parsers, with what must hold of it whatever the input. */
interface FuzzTarget extends AutoCloseable {
  /** Valid inputs, for the fuzzer to start from. */
  List<byte[]> seeds() throws IOException;

  /** Words that the fuzzer would take long to find by itself. */
  default List<String> words() {
    return List.of();
  }

  /** Returns if the input is read or refused with a message, and throws on anything else. */
  void read(byte[] input) throws IOException;

  @Override
  default void close() {}
}
