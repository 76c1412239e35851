package dev.skep.format.avro;

import dev.skep.core.vector.WritableVector;
import java.io.IOException;
import org.apache.avro.io.Decoder;

/** Decodes the next value into a row of a vector. One thread uses it at a time. */
@FunctionalInterface
interface ValueReader {
  void read(Decoder input, WritableVector target, int row) throws IOException;
}
