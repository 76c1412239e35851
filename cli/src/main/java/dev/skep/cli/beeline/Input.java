package dev.skep.cli.beeline;

import java.util.Iterator;
import java.util.Optional;

/** Where lines come from: a script, or a person. */
interface Input {
  /** The next line, or nothing at the end. */
  Optional<String> line(String prompt);

  /** An answer that is not shown and not remembered. A script has none. */
  default Optional<String> secret(String prompt) {
    return Optional.empty();
  }

  default boolean isPerson() {
    return false;
  }

  static Input of(String script) {
    Iterator<String> lines = script.lines().iterator();
    return _ -> lines.hasNext() ? Optional.of(lines.next()) : Optional.empty();
  }
}
