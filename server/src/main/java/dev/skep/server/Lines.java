package dev.skep.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hands on what a command prints, as the lines that each write completes. */
final class Lines extends OutputStream {
  /** A longer line is cut into several, so that printing a binary file cannot fill the heap. */
  private static final int LONGEST = 16 << 20;

  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Consumer<List<String>> consumer;

  Lines(Consumer<List<String>> consumer) {
    this.consumer = consumer;
  }

  @Override
  public void write(int unit) {
    write(new byte[] {(byte) unit}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    List<String> lines = new ArrayList<>();
    for (int index = offset; index < offset + length; index++) {
      if (bytes[index] != '\n') {
        line.write(bytes[index]);
      }
      if (bytes[index] == '\n' || line.size() == LONGEST) {
        lines.add(take());
      }
    }
    consumer.accept(lines);
  }

  /** Hands on a last line that has no line break. */
  synchronized void finish() {
    if (line.size() > 0) {
      consumer.accept(List.of(take()));
    }
  }

  private String take() {
    String text = line.toString(UTF_8);
    line.reset();
    return text;
  }
}
