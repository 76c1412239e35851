package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.cli.output.OutputFormat;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stands in for the parts of {@code hadoop} and {@code hdfs} that a Hive job's shell script calls.
 */
final class HadoopCommand {
  private HadoopCommand() {}

  static int run(String program, List<String> arguments, Environment environment, Streams streams)
      throws IOException {
    String command = arguments.isEmpty() ? "" : arguments.getFirst();
    List<String> rest = arguments.stream().skip(1).toList();
    if (command.equals("dfs") || (command.equals("fs") && program.equals("hadoop"))) {
      return fileShell(rest, environment, streams);
    }
    if (command.equals("dfsadmin") && asksForSafeModeOff(rest)) {
      streams.out().write("Safe mode is OFF\n".getBytes(UTF_8));
      return 0;
    }
    // Skep reads LZO files without an index.
    if (command.equals("jar")
        && rest.stream().limit(2).anyMatch(word -> word.endsWith("LzoIndexer"))) {
      return 0;
    }
    throw ErrorCode.NOT_SUPPORTED.of(
        "the command '" + (program + " " + String.join(" ", arguments)).strip() + "'");
  }

  private static boolean asksForSafeModeOff(List<String> arguments) {
    return arguments.size() == 2
        && arguments.getFirst().equals("-safemode")
        && Set.of("get", "wait", "leave").contains(arguments.getLast());
  }

  private static int fileShell(List<String> arguments, Environment environment, Streams streams)
      throws IOException {
    List<String> rest = new ArrayList<>(arguments);
    Map<String, String> settings = new LinkedHashMap<>(SiteFiles.settings(environment));
    settings.putAll(takeGenericOptions(rest));
    try (Session session = new Session(environment);
        Printer printer =
            new Printer(new LocalBackend(session), streams, OutputFormat.HIVE, false)) {
      settings.forEach((key, value) -> session.configure(key, value, printer::notice));
      int status = session.dfs(rest, streams.in(), printer);
      printer.output().flush();
      return status;
    }
  }

  /**
   * Removes the leading {@code -D key=value} and {@code -fs uri}, which every Hadoop tool takes.
   */
  private static Map<String, String> takeGenericOptions(List<String> arguments) {
    Map<String, String> settings = new LinkedHashMap<>();
    while (arguments.size() > 1 && arguments.getFirst().matches("-D.*|-fs")) {
      String option = arguments.removeFirst();
      String pair =
          switch (option) {
            case "-fs" -> "fs.defaultFS=" + arguments.removeFirst();
            case "-D" -> arguments.removeFirst();
            default -> option.substring("-D".length());
          };
      settings.putAll(Options.pairs(List.of(pair)));
    }
    return settings;
  }
}
