package dev.skep.session.dfs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The three streams of one command, and whether it has failed so far. */
final class Console {
  private final InputStream input;
  private final OutputStream output;
  private final OutputStream errors;
  private boolean failed;

  Console(InputStream input, OutputStream output, OutputStream errors) {
    this.input = input;
    this.output = output;
    this.errors = errors;
  }

  InputStream input() {
    return input;
  }

  OutputStream output() {
    return output;
  }

  void error(String line) {
    fail();
    try {
      errors.write((line + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void fail() {
    failed = true;
  }

  int exitCode() {
    return failed ? 1 : 0;
  }
}
