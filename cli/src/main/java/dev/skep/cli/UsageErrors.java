package dev.skep.cli;

import com.google.common.collect.Iterables;
import dev.skep.core.error.NearMiss;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with the arguments. */
final class UsageErrors {
  private UsageErrors() {}

  static String render(ParameterException failure) {
    CommandSpec command = failure.getCommandLine().getCommandSpec();
    String hint =
        failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()
            ? hint(unmatched.getUnmatched().getFirst(), command)
            : "";
    return "FAILED: %s\n%sTry '%s --help'.\n"
        .formatted(failure.getMessage(), hint, command.qualifiedName());
  }

  /** Picocli's own suggestions need only two letters in common. */
  private static String hint(String word, CommandSpec command) {
    Iterable<String> names =
        Iterables.concat(command.optionsMap().keySet(), command.subcommands().keySet());
    boolean mayBeScript = !word.startsWith("-") && command.optionsMap().containsKey("-f");
    return NearMiss.closest(word.split("=", 2)[0], names)
        .map(name -> "Did you mean '" + name + "'? ")
        .orElse(mayBeScript ? "A script goes after -f, and a query after -e. " : "");
  }
}
