package dev.skep.integration.release.fuzz;

import dev.skep.integration.support.Skep;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;

/** The parsers that are fuzzed. Jazzer calls the static methods, in a process of its own. */
public enum Fuzzed {
  SCRIPTS(ScriptTarget::new),
  HIVEQL(StatementTarget::new),
  TEXT_ROWS(FileTarget::textRows),
  RCFILE(FileTarget::rcFiles),
  SEQUENCE_FILE(FileTarget::sequenceFiles),
  JSON_PATHS(FunctionTarget::jsonPaths),
  DATE_PATTERNS(FunctionTarget::datePatterns);

  private static FuzzTarget running;

  private final Supplier<FuzzTarget> target;

  Fuzzed(Supplier<FuzzTarget> target) {
    this.target = target;
  }

  FuzzTarget open() {
    return target.get();
  }

  /** The folder of the inputs that once went wrong. */
  Path findings() {
    return Skep.root().resolve("integration/release/src/test/resources/fuzz").resolve(folder());
  }

  String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static void fuzzerInitialize(String[] arguments) {
    running = valueOf(arguments[0]).open();
  }

  public static void fuzzerTestOneInput(byte[] input) throws Exception {
    running.read(input);
  }
}
