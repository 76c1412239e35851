package dev.skep.core.text;

import java.util.regex.Pattern;

/**
 * Compiles users' regular expressions as Hive's Java does. There a word boundary knows the letters
 * of every script, which Java 19 narrowed to ASCII.
 */
public final class UserRegex {
  /** Quoted text, a word boundary, or any other escape. */
  private static final Pattern ESCAPE =
      Pattern.compile("(?s)\\\\(?:Q.*?(?:\\\\E|\\z)|([bB])(?!\\{g)|.)");

  private UserRegex() {}

  /** As {@link Pattern#compile(String, int)}. */
  public static Pattern compile(String regex, int flags) {
    // Compiled as written first, so that a mistake is reported at its own position.
    Pattern written = Pattern.compile(regex, flags);
    String widened =
        ESCAPE.matcher(regex).replaceAll(escape -> escape.group(1) == null ? "$0" : "(?U:$0)");
    return widened.equals(regex) ? written : Pattern.compile(widened, flags);
  }
}
