package dev.skep.cli.command;

import static java.util.Objects.requireNonNull;

import dev.skep.cli.command.ServeCommand.Kind;
import dev.skep.cli.hive.Options;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;

/** Finds the command that the arguments name, and runs it. */
public final class Commands {
  private Commands() {}

  /** The arguments start with the name of a subcommand, or ask for the help of them all. */
  public static int run(List<String> arguments, Environment environment, Streams streams) {
    CommandLine skep =
        Options.commandLine()
            .addSubcommand(new ServeCommand(environment, streams, Kind.HIVESERVER2, Kind.HWI))
            .addSubcommand(new UserCommand(environment, streams))
            .addSubcommand(new CheckCommand(environment, streams))
            .addSubcommand(new TestCommand(environment, streams))
            .addSubcommand(new CompletionCommand(environment, streams));
    return execute(skep, arguments, streams);
  }

  /** Runs what {@code --service} names. */
  public static int runService(
      String service, List<String> arguments, Environment environment, Streams streams) {
    Subcommand command =
        switch (service) {
          case "hiveserver2" -> new ServeCommand(environment, streams, Kind.HIVESERVER2);
          case "hwi" -> new ServeCommand(environment, streams, Kind.HWI);
          case "metastore" -> new ServeCommand(environment, streams, Kind.METASTORE);
          case "rcfilecat" -> new RcFileCatCommand(environment, streams);
          default -> throw ErrorCode.NOT_SUPPORTED.of("the service '" + service + "'");
        };
    return execute(
        new CommandLine(command).setCommandName("skep --service " + service), arguments, streams);
  }

  private static int execute(CommandLine command, List<String> arguments, Streams streams) {
    ParseResult parsed = Options.parse(command.setUsageHelpWidth(Options.HELP_WIDTH), arguments);
    for (CommandLine named : parsed.asCommandLineList()) {
      if (named.isUsageHelpRequested()) {
        Subcommand.printHelp(named, streams);
        return 0;
      }
    }
    try {
      return new RunLast().execute(parsed);
    } catch (ExecutionException e) {
      throw Failures.of(requireNonNull(e.getCause()));
    }
  }
}
