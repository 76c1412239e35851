package dev.skep.cli;

import com.google.common.collect.Iterables;
import dev.skep.core.error.NearMiss;
import java.util.List;
import java.util.Optional;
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
            ? nearMiss(unmatched.getUnmatched(), command)
                .map(name -> "Did you mean '" + name + "'? ")
                .orElse("")
            : "";
    return "FAILED: %s\n%sTry '%s --help'.\n"
        .formatted(failure.getMessage(), hint, command.qualifiedName());
  }

  /** Picocli's own suggestions need only two letters in common. */
  private static Optional<String> nearMiss(List<String> words, CommandSpec command) {
    Iterable<String> names =
        Iterables.concat(command.optionsMap().keySet(), command.subcommands().keySet());
    return words.stream()
        .findFirst()
        .flatMap(word -> NearMiss.closest(word.split("=", 2)[0], names));
  }
}
