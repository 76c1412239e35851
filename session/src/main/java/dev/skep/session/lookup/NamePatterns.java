package dev.skep.session.lookup;

import com.google.common.base.Splitter;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The patterns that select names in SHOW statements and PARTITION clauses. */
public final class NamePatterns {
  private NamePatterns() {}

  /**
   * A pattern of SHOW, in any letter case. Hive 4 reads it as LIKE does, and earlier releases as
   * {@link #glob}; a {@code *} or {@code |} shows that it was written for those.
   */
  public static Predicate<String> show(@Nullable String pattern) {
    if (pattern == null || pattern.contains("*") || pattern.contains("|")) {
      return glob(pattern);
    }
    return like(pattern.toLowerCase(Locale.ROOT));
  }

  /** Choices between bars, in which {@code *} is any text and a dot any character. */
  public static Predicate<String> glob(@Nullable String pattern) {
    if (pattern == null) {
      return _ -> true;
    }
    return Splitter.on('|')
        .trimResults()
        .splitToStream(pattern.toLowerCase(Locale.ROOT))
        .map(choice -> wildcards(choice, '*', '.'))
        .reduce(_ -> false, Predicate::or);
  }

  public static Predicate<String> like(String pattern) {
    return wildcards(pattern, '%', '_');
  }

  private static Predicate<String> wildcards(String pattern, char anyText, char anyCharacter) {
    StringBuilder regex = new StringBuilder();
    for (int index = 0; index < pattern.length(); index++) {
      char next = pattern.charAt(index);
      if (next == anyText || next == anyCharacter) {
        regex.append(next == anyText ? ".*" : ".");
      } else {
        boolean escapes = next == '\\' && index + 1 < pattern.length();
        char literal = escapes ? pattern.charAt(++index) : next;
        regex.append(
            Character.isSurrogate(literal)
                ? String.valueOf(literal)
                : Pattern.quote(String.valueOf(literal)));
      }
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL).asMatchPredicate();
  }
}
