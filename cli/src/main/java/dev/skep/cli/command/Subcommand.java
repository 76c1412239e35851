package dev.skep.cli.command;

import dev.skep.cli.invocation.Streams;
import dev.skep.session.Environment;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** A command whose fields picocli fills from the arguments. Its call gives the exit status. */
@Command(sortOptions = false)
abstract class Subcommand implements Callable<Integer> {
  final Environment environment;
  final Streams streams;

  @Option(
      names = {"-h", "-H", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Print this help.")
  boolean help;

  Subcommand(Environment environment, Streams streams) {
    this.environment = environment;
    this.streams = streams;
  }

  static void printHelp(CommandLine command, Streams streams) {
    // Hive's users write "-e QUERY", which picocli would show as "-e=QUERY".
    streams.print(command.setSeparator(" ").getUsageMessage(Help.Ansi.OFF));
  }
}
