package dev.skep.storage.format;

import java.io.IOException;
import java.io.OutputStream;

/** Makes the files that a statement stages. Many threads use it at once. */
public interface FileMaker {
  /** What follows {@code 000000_0} in the name of a new file, such as {@code .gz}. */
  default String suffix() {
    return "";
  }

  /** Starts a file. The writer owns the stream, which is not buffered. */
  BatchWriter create(OutputStream output) throws IOException;
}
