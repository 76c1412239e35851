package dev.skep.format.records.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.skep.core.value.Bytes;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.SerDeProperties;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Whether a file is in the encoding that its table declares. */
final class EncodingCheck {
  private EncodingCheck() {}

  /** Refuses text of two bytes to a character, in which not even the lines can be found. */
  static void refuseWide(byte[] head, Verdicts verdicts) {
    int[] zeros = new int[2];
    int length = Math.min(head.length, 256);
    for (int index = 0; index < length; index++) {
      zeros[index % 2] += head[index] == 0 ? 1 : 0;
    }
    int mark = length < 2 ? 0 : (head[0] & 0xFF) << Byte.SIZE | (head[1] & 0xFF);
    boolean marked = mark == 0xFFFE || mark == 0xFEFF;
    // Where NUL is the field separator, it falls on even and odd places alike.
    boolean spaced =
        length >= 16
            && Math.min(zeros[0], zeros[1]) == 0
            && zeros[0] + zeros[1] >= length / 2 - 1
            && zeroFollowsLineEnd(head);
    if (marked || spaced) {
      String name = marked ? "UTF-16" : zeros[0] == 0 ? "UTF-16LE" : "UTF-16BE";
      throw verdicts.refuse(
          1, "is encoded in " + name, "set '" + SerDeProperties.ENCODING + "'='" + name + "'");
    }
  }

  /**
   * Refuses a file in which most lines that are not ASCII are invalid.
   *
   * @param texts the parts of a line that are meant to be text
   */
  static void run(
      Sample sample, Charset charset, Function<Bytes, List<Bytes>> texts, Verdicts verdicts) {
    List<Line> foreign = linesWith(sample.lines(), texts, text -> !isAscii(text));
    List<Line> invalid = linesWith(foreign, texts, text -> !isValid(text, charset));
    String property = "'" + SerDeProperties.ENCODING + "'";
    if (2 * invalid.size() > foreign.size()) {
      String examples = charset.equals(UTF_8) ? "'windows-1252' or 'GBK'" : "'UTF-8'";
      throw verdicts.refuse(
          invalid.getFirst().number(),
          "is not valid " + charset + ", like most lines that are not ASCII",
          "set " + property + " to the file's encoding, such as " + examples);
    }
    if (!invalid.isEmpty()) {
      String what = " bytes that are not " + charset;
      verdicts.noticeCount(
          sample,
          invalid.size(),
          "line has" + what,
          "lines have" + what,
          "line " + invalid.getFirst().number());
    } else if (!charset.equals(UTF_8)
        && !foreign.isEmpty()
        && linesWith(foreign, texts, text -> !isValid(text, UTF_8)).isEmpty()) {
      verdicts.notice(
          "line "
              + foreign.getFirst().number()
              + " looks like UTF-8, but is read as "
              + charset
              + ", which "
              + property
              + " declares");
    }
  }

  private static boolean zeroFollowsLineEnd(byte[] head) {
    int end = ByteSearch.indexOfLineEnd(head, 1, head.length);
    return end < head.length
        && (head[end - 1] == 0 && (head[0] == 0 || (end + 1 < head.length && head[end + 1] == 0)));
  }

  private static List<Line> linesWith(
      List<Line> lines, Function<Bytes, List<Bytes>> texts, Predicate<Bytes> test) {
    return lines.stream()
        .filter(
            line -> test.test(line.bytes()) && texts.apply(line.bytes()).stream().anyMatch(test))
        .toList();
  }

  private static boolean isAscii(Bytes text) {
    return ByteSearch.isAscii(text.array(), text.offset(), text.offset() + text.length());
  }

  private static boolean isValid(Bytes text, Charset charset) {
    if (charset.equals(UTF_8)) {
      return Utf8.isWellFormed(text.array(), text.offset(), text.length());
    }
    try {
      charset.newDecoder().decode(ByteBuffer.wrap(text.array(), text.offset(), text.length()));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
