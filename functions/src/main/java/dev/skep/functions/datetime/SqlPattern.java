package dev.skep.functions.datetime;

import com.google.common.collect.ImmutableSet;
import dev.skep.core.error.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A date pattern of SQL:2016, such as {@code YYYY-MM-DD HH24:MI}, cut into its parts.
 *
 * @param exact whether it has FX, after which text must have the very separators and leading zeros
 */
record SqlPattern(String text, List<Part> parts, boolean exact) {
  static final String SEPARATORS = "-./,';: ";

  private static final ErrorCode BAD_DATE_PATTERN =
      ErrorCode.semantic("BAD_DATE_PATTERN", "Bad date/time conversion pattern '%s': %s");
  private static final int LONGEST_PATTERN = 100;
  private static final int LONGEST_NAME = 5;

  /** What a part of the pattern stands for. */
  enum Element {
    YEAR(4, "yyyy", "yyy", "yy", "y"),
    ROUNDED_YEAR(4, "rrrr", "rr"),
    QUARTER(1, "q"),
    MONTH(2, "mm"),
    MONTH_NAME(9, "month", "mon"),
    WEEK_OF_YEAR(2, "ww"),
    WEEK_OF_MONTH(1, "w"),
    DAY_OF_YEAR(3, "ddd"),
    DAY(2, "dd"),
    DAY_OF_WEEK(1, "d"),
    DAY_NAME(9, "day", "dy"),
    ISO_YEAR(4, "iyyy", "iyy", "iy", "i"),
    ISO_WEEK(2, "iw"),
    ISO_DAY(2, "id"),
    HOUR(2, "hh24"),
    CLOCK_HOUR(2, "hh12", "hh"),
    MERIDIEM(2, "am", "pm", "a.m.", "p.m."),
    MINUTE(2, "mi"),
    SECOND(2, "ss"),
    SECOND_OF_DAY(5, "sssss"),
    FRACTION(9, "ff", "ff1", "ff2", "ff3", "ff4", "ff5", "ff6", "ff7", "ff8", "ff9"),
    ZONE_HOUR(2, "tzh"),
    ZONE_MINUTE(2, "tzm"),
    SEPARATOR(0),
    LITERAL(0);

    private final int width;
    private final ImmutableSet<String> names;

    Element(int width, String... names) {
      this.width = width;
      this.names = ImmutableSet.copyOf(names);
    }
  }

  /**
   * One part.
   *
   * @param text the part as it was written, or what a literal stands for
   * @param trimmed whether FM precedes it, so that it has no padding
   */
  record Part(Element element, String text, boolean trimmed) {
    /** The characters that it takes up with its padding. */
    int width() {
      return switch (element) {
        case YEAR, ROUNDED_YEAR, ISO_YEAR, MERIDIEM, SEPARATOR, LITERAL -> text.length();
        case MONTH_NAME -> text.length() == "mon".length() ? 3 : element.width;
        case DAY_NAME -> text.length() == "dy".length() ? 3 : element.width;
        case FRACTION -> text.length() == "ff".length() ? element.width : text.charAt(2) - '0';
        default -> element.width;
      };
    }

    /** The name of a month or day, cut to this part's width. */
    String shorten(Enum<?> value) {
      return value.name().substring(0, Math.min(width(), value.name().length()));
    }
  }

  static SqlPattern compile(String text) {
    if (text.length() >= LONGEST_PATTERN) {
      throw BAD_DATE_PATTERN.of(text, "it is too long");
    }
    List<Part> parts = new ArrayList<>();
    boolean exact = false;
    int position = 0;
    while (position < text.length()) {
      boolean trimmed = text.regionMatches(true, position, "fm", 0, 2);
      Part part = elementAt(text, trimmed ? position + 2 : position, trimmed);
      if (text.regionMatches(true, position, "fx", 0, 2)) {
        exact = true;
        position += 2;
      } else if (part != null) {
        parts.add(part);
        position += part.text().length() + (trimmed ? 2 : 0);
      } else {
        position = addLiteral(text, position, parts);
      }
    }
    return new SqlPattern(text, parts, exact);
  }

  private static @Nullable Part elementAt(String text, int position, boolean trimmed) {
    for (int end = Math.min(position + LONGEST_NAME, text.length()); end > position; end--) {
      String name = text.substring(position, end);
      for (Element element : Element.values()) {
        if (element.names.contains(name.toLowerCase(Locale.ROOT))) {
          return new Part(element, name, trimmed);
        }
      }
    }
    return null;
  }

  /** Adds separators, a T or Z, or quoted text, and returns the position after it. */
  private static int addLiteral(String text, int start, List<Part> parts) {
    char first = Character.toUpperCase(text.charAt(start));
    int end = start + 1;
    if (first == 'T' || first == 'Z') {
      parts.add(new Part(Element.LITERAL, String.valueOf(first), false));
    } else if (SEPARATORS.indexOf(first) >= 0) {
      while (end < text.length() && SEPARATORS.indexOf(text.charAt(end)) >= 0) {
        end++;
      }
      parts.add(new Part(Element.SEPARATOR, text.substring(start, end), false));
    } else if (first == '"') {
      while (end < text.length() && (text.charAt(end) != '"' || text.charAt(end - 1) == '\\')) {
        end++;
      }
      if (end == text.length()) {
        throw BAD_DATE_PATTERN.of(text, "a quote is not closed");
      }
      parts.add(
          new Part(Element.LITERAL, text.substring(start + 1, end++).replace("\\\"", "\""), false));
    } else {
      throw BAD_DATE_PATTERN.of(text, "it cannot be read from '" + text.substring(start) + "' on");
    }
    return end;
  }

  boolean has(Element element) {
    return parts.stream().anyMatch(part -> part.element() == element);
  }

  /** Fails the statement unless the condition holds. */
  void require(boolean condition, String problem) {
    if (!condition) {
      throw BAD_DATE_PATTERN.of(text, problem);
    }
  }
}
