package dev.skep.format.records.container;

import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.MalformedDataException;
import dev.skep.format.records.bytes.Slices;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Cuts a stream into lines, which end in LF, CR or CRLF unless the layout has its own delimiter.
 *
 * <p>As in Hadoop, a split has the lines that start after its first byte, up to and including the
 * one that starts right at its end. The first split also has the line at 0.
 */
public final class LineReader implements RecordReader {
  /** Small enough to stay in a core's cache while its lines are taken apart. */
  private static final int BUFFER_SIZE = 1 << 18;

  private static final int MAX_LINE_LENGTH = 256 << 20;
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  private final InputStream input;
  private final LineLayout layout;
  private final long end;
  private final Slices lines;
  private final LineEnds lineEnds = new LineEnds();

  private byte[] buffer = new byte[1 << 14];
  private long bufferOffset;
  private int position;
  private int limit;
  private boolean exhausted;
  private int linesToSkip;

  /** Reads a whole stream. */
  public LineReader(InputStream input, LineLayout layout) {
    this(input, layout, 0, Long.MAX_VALUE);
  }

  /** Reads a split, from a stream that is at its start. */
  public LineReader(InputStream input, LineLayout layout, long start, long end) {
    this.input = input;
    this.layout = layout;
    this.end = end;
    this.lines = new Slices(Batch.CAPACITY + layout.footerLines());
    this.bufferOffset = start;
    this.linesToSkip = start == 0 ? layout.headerLines() : 1;
  }

  @Override
  public Slices next() throws IOException {
    while (true) {
      int capacity = linesToSkip > 0 ? 1 : lines.capacity();
      int found = findLines(capacity);
      if (found > 0 && linesToSkip > 0) {
        linesToSkip--;
        continue;
      }
      if (linesToSkip > 0) {
        // Only its end matters, and many splits at once may start within one long line.
        position = Math.max(position, limit - longestLineEnd());
      }
      int count = withoutFooter(found);
      if (count == 0 && !exhausted && bufferOffset + position <= end) {
        fill();
        continue;
      }
      lines.reset(buffer, layout.skipsEmptyLines() ? withoutEmptyLines(count) : count);
      if (count == 0 || lines.count() > 0) {
        return lines;
      }
    }
  }

  @Override
  public long offset(int record) {
    return bufferOffset + lines.start(record);
  }

  @Override
  public void close() throws IOException {
    input.close();
  }

  /** Notes the complete lines that the buffer holds, and moves past them. */
  private int findLines(int capacity) {
    byte[] delimiter = layout.delimiter();
    byte[] bytes = buffer;
    int lastStart = (int) Math.min(limit - 1, end - bufferOffset);
    int start = position;
    int count = 0;
    lineEnds.start(bytes, start, limit);
    while (count < capacity && start <= lastStart) {
      int lineEnd;
      int next;
      if (delimiter.length == 0) {
        lineEnd = lineEnds.next(start);
        next = lineEnd + 1;
        if (lineEnd < limit && bytes[lineEnd] == '\r' && (next == limit || bytes[next] == '\n')) {
          next++;
        }
      } else {
        lineEnd = ByteSearch.indexOf(bytes, start, limit, delimiter);
        next = lineEnd + delimiter.length;
      }
      if (next > limit && !exhausted) {
        break;
      }
      lines.set(count++, start, lineEnd);
      start = next;
    }
    position = Math.min(start, limit);
    return count;
  }

  /** Puts back the last lines, which are the footer unless more follow. */
  private int withoutFooter(int found) {
    int count = Math.max(0, found - layout.footerLines());
    if (count < found) {
      position = lines.start(count);
    }
    return count;
  }

  private int withoutEmptyLines(int count) {
    int kept = 0;
    for (int line = 0; line < count; line++) {
      if (lines.length(line) > 0) {
        lines.set(kept++, lines.start(line), lines.end(line));
      }
    }
    return kept;
  }

  private byte[] grown(int unread) throws MalformedDataException {
    if (unread == buffer.length && unread > MAX_LINE_LENGTH) {
      throw new MalformedDataException("it has a line of more than 256 MB");
    }
    if (buffer.length > MAX_LINE_LENGTH) {
      return buffer;
    }
    int size = buffer.length * (buffer.length < BUFFER_SIZE ? 4 : 2);
    return new byte[size < MAX_LINE_LENGTH ? size : MAX_LINE_LENGTH + longestLineEnd()];
  }

  private int longestLineEnd() {
    return Math.max(layout.delimiter().length, "\r\n".length());
  }

  private void fill() throws IOException {
    int unread = limit - position;
    byte[] previous = buffer;
    // The buffer grows only when it was filled, so that a small file costs little.
    if (limit == buffer.length && (limit < BUFFER_SIZE || unread > limit / 2)) {
      buffer = grown(unread);
    }
    System.arraycopy(previous, position, buffer, 0, unread);
    bufferOffset += position;
    position = 0;
    limit = unread + input.readNBytes(buffer, unread, buffer.length - unread);
    exhausted = limit < buffer.length;
    int markEnd = Math.min(limit, BYTE_ORDER_MARK.length);
    if (bufferOffset == 0 && Arrays.equals(buffer, 0, markEnd, BYTE_ORDER_MARK, 0, 3)) {
      position = markEnd;
    }
  }
}
