package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A program that runs a file of statements and prints their rows.
 *
 * @param command all but the last argument, which is the file
 */
record Peer(String name, List<String> command, Map<String, String> environment) {
  static Peer skep(Path launcher, Path home, String memory) {
    return new Peer(
        "Skep",
        List.of(launcher.toString(), "--hiveconf", "skep.memory=" + memory, "-S", "-f"),
        Map.of("SKEP_HOME", home.toString()));
  }

  static Peer hive(Path launcher) {
    return new Peer("Hive", List.of(launcher.toString(), "-S", "-f"), Map.of());
  }

  static Peer duckDb() {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED"));
    String nativeFolder = System.getProperty("skep.native.dir");
    if (nativeFolder != null) {
      command.add("-Dskep.native.dir=" + nativeFolder);
    }
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), PlainDuckDb.class.getName()));
    return new Peer("DuckDB", command, Map.of());
  }

  /** Runs the statements in a new process, and fails if it does. */
  Measurement run(List<String> statements) throws IOException {
    Path script =
        Files.writeString(
            Files.createTempFile("bench-", ".sql"),
            String.join(PlainDuckDb.STATEMENT_END, statements) + PlainDuckDb.STATEMENT_END);
    Path errors = Files.createTempFile("bench-", ".log");
    try {
      ProcessBuilder builder =
          new ProcessBuilder(new ArrayList<>(command)).redirectError(errors.toFile());
      builder.command().add(script.toString());
      builder.environment().putAll(environment);
      long start = System.nanoTime();
      Process process = builder.start();
      Measurement measurement = watch(process, start);
      if (process.exitValue() != 0) {
        throw new IOException(name + " failed:\n" + new String(Files.readAllBytes(errors), UTF_8));
      }
      return measurement;
    } finally {
      Files.delete(script);
      Files.delete(errors);
    }
  }

  private Measurement watch(Process process, long start) throws IOException {
    Usage usage = Usage.watch(process);
    List<Measurement.Line> lines = new ArrayList<>();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        lines.add(
            new Measurement.Line(
                line, Duration.ofNanos(System.nanoTime() - start), usage.processorTime()));
      }
    }
    process.onExit().join();
    return new Measurement(
        name,
        Duration.ofNanos(System.nanoTime() - start),
        usage.processorTime(),
        usage.peakBytes(),
        lines);
  }
}
