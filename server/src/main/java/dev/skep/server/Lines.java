package dev.skep.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Hands on what a command prints, a line at a time. */
final class Lines extends OutputStream {
  /** A longer line is cut into several, so that printing a binary file cannot fill the heap. */
  private static final int LONGEST = 16 << 20;

  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Consumer<String> consumer;

  Lines(Consumer<String> consumer) {
    this.consumer = consumer;
  }

  @Override
  public synchronized void write(int unit) {
    if (unit != '\n') {
      line.write(unit);
    }
    if (unit == '\n' || line.size() == LONGEST) {
      handOn();
    }
  }

  /** Hands on a last line that has no line break. */
  synchronized void finish() {
    if (line.size() > 0) {
      handOn();
    }
  }

  private void handOn() {
    String text = line.toString(UTF_8);
    line.reset();
    consumer.accept(text);
  }
}
