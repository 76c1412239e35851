package dev.skep.cli.hive;

import dev.skep.cli.invocation.Assignments;
import dev.skep.cli.output.OutputFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * The options of {@code hive}, and ours. They are declared in code and not by annotations, whose
 * reflection would cost a good part of a short run.
 */
public final class Options {
  public static final int HELP_WIDTH = 100;

  private static final Pattern LONG_WITH_ONE_DASH =
      Pattern.compile(
          "-(define|hivevar|hiveconf|database|output|silent|verbose|version|help|user|password-file)(=.*)?",
          Pattern.DOTALL);
  private static final Pattern SHORT_WITH_TWO_DASHES = Pattern.compile("--[efidSvHhp]");

  private final ParseResult parsed;

  private Options(ParseResult parsed) {
    this.parsed = parsed;
  }

  /** Throws {@link ParameterException} for arguments that make no sense. */
  public static Options parse(List<String> arguments) {
    CommandLine command = commandLine();
    Options options =
        new Options(
            parse(command, arguments.equals(List.of("-h")) ? List.of("--help") : arguments));
    if (options.query().isPresent() && options.file().isPresent()) {
      throw new ParameterException(
          command, "The '-e' and '-f' options cannot be specified simultaneously");
    }
    if (options.server().isEmpty()
        && Stream.of("-p", "--user", "--password-file")
            .anyMatch(options.parsed::hasMatchedOption)) {
      throw new ParameterException(
          command, "-p, --user and --password-file need a server: -h HOST");
    }
    return options;
  }

  /** Reads the arguments of any command by the rules of {@code hive}. */
  public static ParseResult parse(CommandLine command, List<String> arguments) {
    return command
        .setExpandAtFiles(false)
        .setToggleBooleanFlags(false)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .parseArgs(arguments.stream().map(Options::usualSpelling).toArray(String[]::new));
  }

  /** Hive takes every option with one dash or two. */
  private static String usualSpelling(String argument) {
    if (LONG_WITH_ONE_DASH.matcher(argument).matches()) {
      return "-" + argument;
    }
    return SHORT_WITH_TWO_DASHES.matcher(argument).matches() ? argument.substring(1) : argument;
  }

  public static CommandLine commandLine() {
    CommandSpec spec = CommandSpec.create().name("skep");
    spec.usageMessage()
        .longOptionsMaxWidth(30)
        .sortOptions(false)
        .customSynopsis("skep [options] [-e QUERY | -f FILE]", "       skep COMMAND [--help]")
        .commandListHeading("%nCommands:%n")
        .description(
            "",
            "Runs HiveQL. With neither -e nor -f, it reads standard input or starts a shell.",
            "")
        .footer(
            "", "Long options also work with one dash. The warehouse is in $SKEP_HOME (~/.skep).");
    spec.addOption(value("-e", "QUERY", "Run these statements.").build())
        .addOption(value("-f", "FILE", "Run this script.").build())
        .addOption(values("-i", "FILE", "Run this script first, in place of .hiverc.").build())
        .addOption(
            values("--hivevar", "KEY=VALUE", "Set a variable, for $${KEY}.")
                .names("-d", "--define", "--hivevar")
                .build())
        .addOption(values("--hiveconf", "KEY=VALUE", "Set a setting.").build())
        .addOption(value("--database", "NAME", "Start in this database.").build())
        .addOption(value("-h", "HOST", "Work on this server. A JDBC URL will do too.").build())
        .addOption(value("-p", "PORT", "The server's port (10000).").type(Integer.class).build())
        .addOption(value("--user", "NAME", "Log in to the server under this name.").build())
        .addOption(value("--password-file", "FILE", "Read the password from this file.").build())
        .addOption(
            value("--output", "FORMAT", "Print rows as hive (the default), csv, json or table.")
                .type(OutputFormat.class)
                .completionCandidates(List.of("hive", "csv", "json", "table"))
                .build())
        .addOption(
            OptionSpec.builder("-S", "--silent")
                .description("Print no progress or timings.")
                .build())
        .addOption(
            OptionSpec.builder("-v", "--verbose").description("Echo each statement.").build())
        .addOption(OptionSpec.builder("--version").description("Print the version.").build())
        .addOption(
            OptionSpec.builder("-H", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    return new CommandLine(spec);
  }

  private static OptionSpec.Builder value(String name, String label, String description) {
    return OptionSpec.builder(name).paramLabel(label).type(String.class).description(description);
  }

  private static OptionSpec.Builder values(String name, String label, String description) {
    return value(name, label, description).type(List.class).auxiliaryTypes(String.class);
  }

  Optional<String> query() {
    return find("-e");
  }

  Optional<String> file() {
    return find("-f");
  }

  Optional<String> database() {
    return find("--database");
  }

  /** The JDBC URL of the server that {@code -h} and {@code -p} name. */
  Optional<String> server() {
    String port =
        parsed.hasMatchedOption("-p") ? ":" + parsed.<Integer>matchedOptionValue("-p", 0) : "";
    return find("-h")
        .map(host -> host.startsWith("jdbc:") ? host : "jdbc:hive2://" + bracketed(host) + port);
  }

  private static String bracketed(String host) {
    return host.matches("[0-9a-fA-F]*:[0-9a-fA-F]*:.*") ? "[" + host + "]" : host;
  }

  Optional<String> user() {
    return find("--user");
  }

  Optional<String> passwordFile() {
    return find("--password-file");
  }

  Optional<OutputFormat> output() {
    return Optional.ofNullable(parsed.<OutputFormat>matchedOptionValue("--output", null));
  }

  List<String> initFiles() {
    return parsed.matchedOptionValue("-i", List.of());
  }

  Map<String, String> variables() {
    return Assignments.parse(parsed.matchedOptionValue("--hivevar", List.of()));
  }

  Map<String, String> settings() {
    return Assignments.parse(parsed.matchedOptionValue("--hiveconf", List.of()));
  }

  boolean silent() {
    return parsed.hasMatchedOption("--silent");
  }

  boolean verbose() {
    return parsed.hasMatchedOption("--verbose");
  }

  public boolean version() {
    return parsed.hasMatchedOption("--version");
  }

  public boolean help() {
    return parsed.hasMatchedOption("--help");
  }

  private Optional<String> find(String name) {
    return Optional.ofNullable(parsed.<String>matchedOptionValue(name, null));
  }
}
