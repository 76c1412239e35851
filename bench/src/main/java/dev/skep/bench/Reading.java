package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.bench.Measurement.Line;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** What the other end of a peer's pipe does. */
enum Reading {
  EVERY_LINE,
  /** Keeps only the number of lines, as {@code wc -l} does. */
  COUNT,
  /** Closes the pipe after one line, as {@code head -1} does. */
  FIRST_LINE;

  private static final int BROKEN_PIPE_STATUS = 141;

  List<Line> read(Process process, Function<String, Line> stamp) throws IOException {
    try (BufferedReader output = process.inputReader(UTF_8)) {
      return switch (this) {
        case EVERY_LINE -> output.lines().map(stamp).toList();
        case COUNT -> List.of(stamp.apply(Long.toString(output.lines().count())));
        case FIRST_LINE -> output.lines().limit(1).map(stamp).toList();
      };
    }
  }

  boolean allows(int exitStatus) {
    return exitStatus == 0 || (this == FIRST_LINE && exitStatus == BROKEN_PIPE_STATUS);
  }
}
