package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.session.Environment;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code skep completion}. */
@Command(
    name = "skep completion",
    description =
        "Prints a script with which bash and zsh complete the commands and options of skep.",
    footer = {"", "Put this line into ~/.bashrc or ~/.zshrc:", "  source <(skep completion)"})
final class CompletionCommand {
  @Option(
      names = {"-H", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  int run(List<String> arguments, Environment environment, Streams streams) {
    CommandLine command = new CommandLine(this).setExpandAtFiles(false);
    command.parseArgs(arguments.toArray(String[]::new));
    PrintStream out = new PrintStream(streams.out(), true, UTF_8);
    if (help) {
      command.usage(out, CommandLine.Help.Ansi.OFF);
      return 0;
    }
    CommandLine skep =
        Options.commandLine()
            .addSubcommand("serve", new ServeCommand())
            .addSubcommand("user", new UserCommand(environment, streams))
            .addSubcommand("check", new CheckCommand())
            .addSubcommand("test", new TestCommand())
            .addSubcommand("completion", new CompletionCommand());
    offerFiles(skep.getCommandSpec());
    out.print(AutoComplete.bash("skep", skep));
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
  }
}
