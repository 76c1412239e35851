package dev.skep.session.check;

import dev.skep.core.error.Span;

/**
 * One thing that a check has to say about a script.
 *
 * @param code a name for programs to match on; that of a failure is its error code's
 */
public record Finding(Kind kind, String code, Span place, String message) {
  /** What a finding means for the script. */
  public enum Kind {
    /** The statement fails, as it would in Hive. */
    ERROR,
    /** The statement needs something that Skep does not do. */
    UNSUPPORTED,
    /** Hive 3 and Hive 4 can give different answers, and the script has not chosen one. */
    VERSION,
    /** The scripts use something that they do not define, so its uses are not checked. */
    UNKNOWN
  }
}
