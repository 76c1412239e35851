package dev.skep.core.error;

import java.io.Serializable;
import java.util.Locale;

/**
 * One kind of failure. Modules declare theirs as constants.
 *
 * @param name what tests call it; the name of the constant
 * @param number Hive's number for the same failure, or {@link #UNNUMBERED}
 * @param template the message, as a format for the arguments of {@link #at} and {@link #of}
 */
public record ErrorCode(String name, Stage stage, int number, String sqlState, String template)
    implements Serializable {
  /** The number that Hive gives to every failure that has none of its own. */
  public static final int UNNUMBERED = 40000;

  /** What Skep does not do. The argument names the feature. */
  public static final ErrorCode NOT_SUPPORTED =
      new ErrorCode(
          "NOT_SUPPORTED", Stage.SEMANTIC, UNNUMBERED, "0A000", "Skep does not support %s");

  /** When a statement failed, which decides how the message starts. */
  public enum Stage {
    /** "ParseException". */
    PARSE,
    /** "SemanticException". */
    SEMANTIC,
    /** "Execution Error". */
    EXECUTION
  }

  public static ErrorCode parse(String name, String template) {
    return new ErrorCode(name, Stage.PARSE, UNNUMBERED, "42000", template);
  }

  public static ErrorCode semantic(String name, String template) {
    return semantic(name, UNNUMBERED, template);
  }

  public static ErrorCode semantic(String name, int number, String template) {
    return new ErrorCode(name, Stage.SEMANTIC, number, "42000", template);
  }

  public static ErrorCode execution(String name, String template) {
    return new ErrorCode(name, Stage.EXECUTION, UNNUMBERED, "08S01", template);
  }

  public ErrorCode withSqlState(String state) {
    return new ErrorCode(name, stage, number, state, template);
  }

  /** What clients are told: for a plain failure of execution, Hive gives its return code. */
  public int reportedNumber() {
    return stage == Stage.EXECUTION && number == UNNUMBERED ? 1 : number;
  }

  /** A failure at a place in the user's statement. */
  public SkepException at(Span span, Object... arguments) {
    return of(arguments).at(span);
  }

  /** A failure whose place is not known here. A caller that knows it can add it. */
  public SkepException of(Object... arguments) {
    return new SkepException(this, String.format(Locale.ROOT, template, arguments));
  }
}
