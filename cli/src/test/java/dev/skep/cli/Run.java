package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.cli.invocation.Streams;
import dev.skep.session.Environment;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs the command line with a folder as both its working directory and the user's home. */
final class Run {
  record Outcome(int status, String out, String err) {}

  private final Path folder;
  private final Map<String, String> variables = new HashMap<>();
  private String input = "";

  Run(Path folder) {
    this.folder = folder;
    variables.put("HOME", folder.toString());
  }

  Run variable(String name, String value) {
    variables.put(name, value);
    return this;
  }

  Run input(String text) {
    input = text;
    return this;
  }

  Outcome skep(String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Outcome outcome = skepInto(out, arguments);
    return new Outcome(outcome.status(), out.toString(UTF_8), outcome.err());
  }

  Outcome skepInto(OutputStream out, String... arguments) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            new PrintStream(err, true, UTF_8),
            false);
    int status =
        Main.run(List.of(arguments), Environment.of(variables, folder, Clock.systemUTC()), streams);
    return new Outcome(status, "", err.toString(UTF_8));
  }

  /** The same run in a JVM of its own. */
  ProcessBuilder process(List<String> jvmOptions, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"));
    for (String property : List.of("java.class.path", "skep.native.dir", "org.sqlite.lib.path")) {
      command.add("-D" + property + "=" + System.getProperty(property));
    }
    command.addAll(jvmOptions);
    command.add(Main.class.getName());
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("SKEP_HOME", "HIVE_HOME", "HIVE_CONF_DIR", "JAVA_TOOL_OPTIONS"));
    builder.environment().putAll(variables);
    return builder;
  }
}
