package dev.skep.planner.sql;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.core.value.Bytes;
import dev.skep.planner.plan.Term;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pattern of LIKE that only looks for some bytes, and so needs no text to be decoded. */
public record PlainPattern(Place place, Bytes wanted) {
  private static final Pattern SHAPE = Pattern.compile("(%?)([^%_\\\\]+)(%?)");

  /** Where in a string the bytes must be. */
  public enum Place {
    START,
    END,
    ANYWHERE
  }

  /** Nothing unless it is a constant whose only wildcards are percent signs at its ends. */
  public static Optional<PlainPattern> of(Operand pattern) {
    if (!(pattern.term() instanceof Term.Literal(_, Bytes bytes))) {
      return Optional.empty();
    }
    Matcher parts = SHAPE.matcher(new String(bytes.toByteArray(), ISO_8859_1));
    if (!parts.matches() || parts.group(2).length() == bytes.length()) {
      return Optional.empty();
    }
    Place place =
        parts.group(1).isEmpty()
            ? Place.START
            : parts.group(3).isEmpty() ? Place.END : Place.ANYWHERE;
    return Optional.of(new PlainPattern(place, bytes.slice(parts.start(2), parts.end(2))));
  }
}
