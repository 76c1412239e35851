package dev.skep.functions.string;

import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;

import dev.skep.core.text.UserRegex;
import dev.skep.core.value.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * A Java regular expression, for the use of one thread. One that stands for a plain string, as most
 * separators do, is matched on the bytes.
 */
public final class Regex {
  private static final String SPECIAL = "\\^$.|?*+()[]{}";

  private final String source;
  private final Matcher matcher;
  private final @Nullable Bytes literal;

  public Regex(Bytes expression) {
    source = expression.toString();
    try {
      matcher = UserRegex.compile(source, 0).matcher("");
    } catch (PatternSyntaxException e) {
      throw FUNCTION_FAILED
          .of("'" + source + "' is no regular expression: " + e.getDescription())
          .causedBy(e);
    }
    literal = plainString(source);
  }

  /** RE2's syntax is otherwise part of Java's, but it names a script without a prefix. */
  static Regex ofGoogleSyntax(Bytes source) {
    return new Regex(
        Bytes.of(source.toString().replaceAll("(\\\\[pP]\\{)(?=[A-Z][a-z_]{2})", "$1Is")));
  }

  private static @Nullable Bytes plainString(String regex) {
    StringBuilder plain = new StringBuilder();
    for (int index = 0; index < regex.length(); index++) {
      char next = regex.charAt(index);
      if (next == '\\' && !Character.isLetterOrDigit(regex.charAt(index + 1))) {
        next = regex.charAt(++index);
      } else if (SPECIAL.indexOf(next) >= 0) {
        return null;
      }
      plain.append(next);
    }
    return plain.isEmpty() ? null : Bytes.of(plain.toString());
  }

  boolean isEmpty() {
    return source.isEmpty();
  }

  public boolean occursIn(Bytes text) {
    return literal != null
        ? StringBytes.indexOf(StringBytes.repaired(text), literal, 0) >= 0
        : search(text, Matcher::find);
  }

  /**
   * A group of the first match: empty where nothing matches, and NULL where the group takes no
   * part.
   */
  public @Nullable Bytes extract(Bytes text, int group) {
    if (!search(text, Matcher::find)) {
      return Bytes.EMPTY;
    }
    if (group < 0 || group > matcher.groupCount()) {
      throw FUNCTION_FAILED.of("The regular expression '" + source + "' has no group " + group);
    }
    String found = matcher.group(group);
    return found == null ? null : Bytes.of(found);
  }

  Bytes replaceAll(Bytes text, Bytes replacement) {
    String template = replacement.toString();
    if (literal != null && template.indexOf('$') < 0 && template.indexOf('\\') < 0) {
      return StringBytes.replace(
          StringBytes.repaired(text), literal, StringBytes.repaired(replacement));
    }
    try {
      return Bytes.of(search(text, reset -> reset.replaceAll(template)));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw FUNCTION_FAILED
          .of("'" + template + "' is no replacement for '" + source + "': " + e.getMessage())
          .causedBy(e);
    }
  }

  /** The pieces between the matches, empty ones too. */
  List<Bytes> split(Bytes text) {
    return literal != null
        ? StringBytes.split(StringBytes.repaired(text), literal)
        : splitOnMatches(text, -1);
  }

  /** What comes before the first match and what comes after it, or else the whole text. */
  List<Bytes> splitOnce(Bytes text) {
    if (literal == null) {
      return splitOnMatches(text, 2);
    }
    int found = StringBytes.indexOf(text, literal, 0);
    return found < 0
        ? List.of(text)
        : List.of(text.slice(0, found), text.slice(found + literal.length(), text.length()));
  }

  private List<Bytes> splitOnMatches(Bytes text, int limit) {
    String[] pieces = guarded(() -> matcher.pattern().split(text.toString(), limit));
    return Arrays.stream(pieces).map(Bytes::of).toList();
  }

  private <T> T search(Bytes text, Function<Matcher, T> search) {
    return guarded(() -> search.apply(matcher.reset(text.toString())));
  }

  private <T> T guarded(Supplier<T> work) {
    try {
      return work.get();
    } catch (StackOverflowError e) {
      // Java recurses for each repetition of a group with alternatives, such as (a|b)*.
      throw FUNCTION_FAILED.of("A value is too long for the regular expression '" + source + "'");
    }
  }
}
