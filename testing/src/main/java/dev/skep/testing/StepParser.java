package dev.skep.testing;

import static com.google.common.base.Strings.nullToEmpty;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.ParseException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the blocks of a SQL test file, whose format docs/testing.md describes. */
final class StepParser {
  /** Stands for an empty row or line, which written as itself would end the block. */
  static final String EMPTY_LINE = "(empty)";

  private static final Pattern FAILS =
      Pattern.compile("statement error(?: (\\w+))?(?: at (\\d+:\\d+))?");
  private static final Pattern USER = Pattern.compile("user (\\S+)(?: in (\\S+))?");
  private static final Pattern RETURNS = Pattern.compile("query(?: (?!rowsort$)(.+?))?( rowsort)?");

  private StepParser() {}

  /** The offset of a {@link ParseException} is the number of the line. */
  static List<Step> parse(String text) throws ParseException {
    List<String> lines = CharMatcher.is('\uFEFF').trimLeadingFrom(text).lines().toList();
    List<Step> steps = new ArrayList<>();
    int next = 0;
    while (next < lines.size()) {
      String header = lines.get(next++).strip();
      if (!header.isEmpty() && !header.startsWith("#")) {
        int start = next;
        while (next < lines.size() && !lines.get(next).isEmpty()) {
          next++;
        }
        steps.add(step(start, header, lines.subList(start, next)));
      }
    }
    return steps;
  }

  private static Step step(int line, String header, List<String> body) throws ParseException {
    if (header.startsWith("file ")) {
      return new Step.WriteFile(line, argument(header), unescape(body));
    }
    if (header.startsWith("clock ") && body.isEmpty()) {
      try {
        return new Step.PinClock(line, Instant.parse(argument(header)));
      } catch (DateTimeParseException _) {
        throw new ParseException("expected an instant such as 2024-05-01T08:00:00Z", line);
      }
    }
    Matcher user = USER.matcher(header);
    if (user.matches() && body.isEmpty()) {
      return new Step.ActAs(
          line,
          user.group(1),
          Set.copyOf(Splitter.on(',').omitEmptyStrings().splitToList(nullToEmpty(user.group(2)))));
    }
    if (header.equals("owner") && body.isEmpty()) {
      return new Step.ActAsOwner(line);
    }
    int divider = body.indexOf("----");
    String sql = String.join("\n", divider < 0 ? body : body.subList(0, divider));
    List<String> expected = divider < 0 ? List.of() : body.subList(divider + 1, body.size());
    Matcher fails = FAILS.matcher(header);
    Matcher returns = RETURNS.matcher(header);
    if (!sql.isBlank()) {
      if (header.equals("statement ok") && divider < 0) {
        return new Step.Succeeds(line, sql);
      } else if (fails.matches()) {
        return new Step.Fails(
            line,
            sql,
            nullToEmpty(fails.group(1)),
            nullToEmpty(fails.group(2)),
            String.join("\n", expected));
      } else if (returns.matches() && divider >= 0) {
        return new Step.Returns(
            line, sql, nullToEmpty(returns.group(1)), returns.group(2) != null, unescape(expected));
      }
    }
    throw new ParseException(
        "expected 'statement ok' or 'statement error' with SQL below it, 'query' with SQL and '----'"
            + " below it, 'file NAME', 'clock INSTANT', 'user NAME' or 'owner'",
        line);
  }

  private static String argument(String header) {
    return header.substring(header.indexOf(' ')).strip();
  }

  private static List<String> unescape(List<String> lines) {
    return lines.stream().map(line -> line.equals(EMPTY_LINE) ? "" : line).toList();
  }
}
