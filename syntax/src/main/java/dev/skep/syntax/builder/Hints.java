package dev.skep.syntax.builder;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/** Reads hints, which to the grammar are comments, since none changes an answer. */
final class Hints {
  private static final int LONGEST = 1000;

  private Hints() {}

  /** The aliases that {@code MAPJOIN} names in a hint right after the word SELECT. */
  static List<String> mapJoined(Token select) {
    CharStream script = select.getInputStream();
    int start = select.getStopIndex() + 1;
    String after = script.getText(Interval.of(start, start + LONGEST)).stripLeading();
    int end = after.indexOf("*/");
    if (!after.startsWith("/*") || end < 2 || !after.substring(2).stripLeading().startsWith("+")) {
      return List.of();
    }
    return Pattern.compile("\\bmapjoin\\s*\\(([^)]*)\\)")
        .matcher(after.substring(0, end).toLowerCase(Locale.ROOT))
        .results()
        .flatMap(hint -> Stream.of(hint.group(1).split(",")))
        .map(alias -> alias.strip().replace("`", ""))
        .toList();
  }
}
