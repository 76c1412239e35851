package dev.skep.format.records.check;

import dev.skep.core.value.Bytes;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.container.LineLayout;
import dev.skep.format.records.container.LineReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The first lines of a file, less the empty ones.
 *
 * @param header those that the table's header count covers
 * @param lines the rest, up to any footer
 * @param isWhole whether the file has no further lines
 */
record Sample(List<Line> header, List<Line> lines, boolean isWhole) {
  private static final int MAX_LINES = 1000;

  /** A line and its number, from 1. */
  record Line(int number, Bytes bytes) {
    String text() {
      return bytes.toString();
    }

    /** Whether it has an odd number of quotes. */
    boolean hasOpenQuote() {
      boolean open = false;
      for (int index = 0; index < bytes.length(); index++) {
        open ^= bytes.byteAt(index) == '"';
      }
      return open;
    }

    boolean contains(char ascii) {
      int end = bytes.offset() + bytes.length();
      return ByteSearch.indexOf(bytes.array(), bytes.offset(), end, (byte) ascii) < end;
    }
  }

  static Sample of(byte[] head, LineLayout layout) throws IOException {
    boolean cut = head.length == InputCheck.SAMPLE_BYTES;
    // The last line of a cut sample is probably incomplete, so it goes as a footer would.
    LineLayout everyLine =
        new LineLayout(layout.delimiter(), 0, layout.footerLines() + (cut ? 1 : 0), false);
    List<Line> header = new ArrayList<>();
    List<Line> lines = new ArrayList<>();
    try (LineReader reader = new LineReader(new ByteArrayInputStream(head), everyLine)) {
      int number = 0;
      for (Slices batch = reader.next(); batch.count() > 0; batch = reader.next()) {
        for (int index = 0; index < batch.count(); index++) {
          if (lines.size() == MAX_LINES) {
            return new Sample(header, lines, false);
          }
          number++;
          if (batch.length(index) > 0) {
            Bytes bytes = Bytes.wrap(head, (int) reader.offset(index), batch.length(index));
            (number <= layout.headerLines() ? header : lines).add(new Line(number, bytes));
          }
        }
      }
    }
    return new Sample(header, lines, !cut);
  }

  /** The same lines in UTF-8. */
  Sample decodedFrom(Charset charset) {
    UnaryOperator<Line> decode =
        line -> new Line(line.number(), Bytes.of(new String(line.bytes().toByteArray(), charset)));
    return new Sample(
        header.stream().map(decode).toList(), lines.stream().map(decode).toList(), isWhole);
  }

  Sample withoutFirstLine() {
    return new Sample(lines.subList(0, 1), lines.subList(1, lines.size()), isWhole);
  }
}
