package dev.skep.cli.command;

import dev.skep.cli.invocation.Streams;
import dev.skep.session.Environment;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** {@code skep completion}. */
@Command(
    name = "completion",
    description = "Prints a script with which bash and zsh complete commands and options.",
    footer = {"", "Put this line into ~/.bashrc or ~/.zshrc:", "  source <(skep completion)"})
final class CompletionCommand extends Subcommand {
  @SuppressWarnings("NullAway.Init") // Picocli fills it.
  @Spec
  CommandSpec spec;

  CompletionCommand(Environment environment, Streams streams) {
    super(environment, streams);
  }

  @Override
  public Integer call() {
    CommandSpec skep = spec.root();
    offerFiles(skep);
    streams.print(AutoComplete.bash("skep", skep.commandLine()));
    return 0;
  }

  /** Picocli offers files by an option's type, and ours are strings, as they may be addresses. */
  private static void offerFiles(CommandSpec command) {
    for (OptionSpec option : List.copyOf(command.options())) {
      if (option.paramLabel().equals("FILE")) {
        command.remove(option);
        command.addOption(OptionSpec.builder(option.names()).type(Path.class).build());
      }
    }
    command.subcommands().values().forEach(sub -> offerFiles(sub.getCommandSpec()));
  }
}
