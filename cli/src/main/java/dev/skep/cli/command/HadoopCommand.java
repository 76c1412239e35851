package dev.skep.cli.command;

import dev.skep.cli.hive.HiveCommand;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stands in for the parts of {@code hadoop} and {@code hdfs} that a Hive job's shell script calls.
 */
public final class HadoopCommand {
  private HadoopCommand() {}

  public static int run(
      String program, List<String> arguments, Environment environment, Streams streams)
      throws IOException {
    String command = arguments.isEmpty() ? "" : arguments.getFirst();
    List<String> rest = arguments.stream().skip(1).toList();
    if (command.equals("dfs") || (command.equals("fs") && program.equals("hadoop"))) {
      return fileShell(rest, environment, streams);
    }
    if (command.equals("dfsadmin") && asksForSafeModeOff(rest)) {
      streams.println("Safe mode is OFF");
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
    Map<String, String> settings = SiteFiles.settings(environment, takeGenericOptions(rest));
    return HiveCommand.dfs(rest, settings, environment, streams);
  }

  /**
   * Removes the leading {@code -D key=value} and {@code -fs uri}, which every Hadoop tool takes.
   */
  private static List<String> takeGenericOptions(List<String> arguments) {
    List<String> settings = new ArrayList<>();
    while (arguments.size() > 1 && arguments.getFirst().matches("-D.*|-fs")) {
      String option = arguments.removeFirst();
      settings.add(
          switch (option) {
            case "-fs" -> "fs.defaultFS=" + arguments.removeFirst();
            case "-D" -> arguments.removeFirst();
            default -> option.substring("-D".length());
          });
    }
    return settings;
  }
}
