package dev.skep.functions.string;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.value.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * A pattern of LIKE, matched on bytes. The runs between its {@code %} signs are looked for from
 * left to right, so no pattern makes it backtrack.
 */
final class LikePattern {
  /** A stretch without {@code %}: literals, with a {@code _} between each and the next. */
  private record Run(List<Bytes> literals) {
    /** The position after the run, where it matches from {@code start} on, or else -1. */
    int matchFrom(Bytes text, int start) {
      int position = start;
      for (int index = 0; index < literals.size(); index++) {
        if (index > 0) {
          if (position == text.length()) {
            return -1;
          }
          position = StringBytes.advance(text, position, 1);
        }
        if (!StringBytes.matchesAt(text, position, literals.get(index))) {
          return -1;
        }
        position += literals.get(index).length();
      }
      return position;
    }

    /** The position after the first match from {@code start} on, or -1. */
    int find(Bytes text, int start) {
      int position = StringBytes.indexOf(text, literals.getFirst(), start);
      while (position >= 0) {
        int end = matchFrom(text, position);
        if (end >= 0 || position == text.length()) {
          return end;
        }
        position =
            StringBytes.indexOf(
                text, literals.getFirst(), StringBytes.advance(text, position + 1, 0));
      }
      return -1;
    }

    /** Whether the run matches the end of the text, and starts no sooner than {@code start}. */
    boolean ends(Bytes text, int start) {
      int position = text.length();
      for (int index = literals.size() - 1; index >= 0; index--) {
        position -= literals.get(index).length();
        if (!StringBytes.matchesAt(text, position, literals.get(index))) {
          return false;
        }
        if (index > 0) {
          do {
            position--;
          } while (position > 0 && !Utf8Text.startsCharacter(text.byteAt(position)));
        }
      }
      return position >= start;
    }
  }

  private final List<Run> runs;
  private final boolean countsCharacters;

  private LikePattern(List<Run> runs) {
    this.runs = runs;
    this.countsCharacters = runs.stream().anyMatch(run -> run.literals().size() > 1);
  }

  /** A backslash escapes only {@code %} and {@code _}. Anywhere else it stands for itself. */
  static LikePattern compile(Bytes pattern) {
    List<Run> runs = new ArrayList<>();
    List<Bytes> literals = new ArrayList<>();
    TextBuffer literal = new TextBuffer();
    for (int index = 0; index < pattern.length(); index++) {
      byte next = pattern.byteAt(index);
      if (next == '\\' && index + 1 < pattern.length() && isWildcard(pattern.byteAt(index + 1))) {
        literal.append(pattern.byteAt(++index));
      } else if (isWildcard(next)) {
        literals.add(literal.toBytes());
        literal = new TextBuffer();
        if (next == '%') {
          runs.add(new Run(literals));
          literals = new ArrayList<>();
        }
      } else {
        literal.append(next);
      }
    }
    literals.add(literal.toBytes());
    runs.add(new Run(literals));
    return new LikePattern(runs);
  }

  private static boolean isWildcard(byte value) {
    return value == '%' || value == '_';
  }

  boolean matches(Bytes value) {
    Bytes text = countsCharacters ? StringBytes.repaired(value) : value;
    int position = runs.getFirst().matchFrom(text, 0);
    if (runs.size() == 1) {
      return position == text.length();
    }
    for (int index = 1; index < runs.size() - 1 && position >= 0; index++) {
      position = runs.get(index).find(text, position);
    }
    return position >= 0 && runs.getLast().ends(text, position);
  }
}
