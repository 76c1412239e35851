package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A program that runs a file of statements and prints their rows. */
final class Peer {
  static final String SKEP = "Skep";
  static final String HIVE = "Hive";
  static final String SPARK = "Spark";
  static final String DUCKDB = "DuckDB";

  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final Duration SET_UP_LIMIT = Duration.ofDays(1);

  private final String name;
  private final List<String> command;
  private final Map<String, String> environment;
  private final Set<List<String>> setUps = new HashSet<>();

  /** A run passed its time limit. */
  static final class Stopped extends IOException {
    private static final long serialVersionUID = 1;

    Stopped(String message) {
      super(message);
    }
  }

  /** The file of statements is added to the command as its last argument. */
  private Peer(String name, List<String> command, Map<String, String> environment) {
    this.name = name;
    this.command = command;
    this.environment = environment;
  }

  static Peer skep(Path launcher, Path home, String memory) {
    return new Peer(
        SKEP,
        List.of(launcher.toString(), "--hiveconf", "skep.memory=" + memory, "-S", "-f"),
        Map.of("SKEP_HOME", home.toString()));
  }

  static Peer hive(Path launcher) {
    return new Peer(HIVE, List.of(launcher.toString(), "-S", "-f"), Map.of());
  }

  /** The folder has Spark's class path and the program that drives it. */
  static Peer spark(Path folder, Path home) throws IOException {
    return new Peer(
        SPARK,
        List.of(
            JAVA,
            "@" + folder.resolve("java.options"),
            "-cp",
            Files.readString(folder.resolve("target/class-path")),
            folder.resolve("SparkScript.java").toString(),
            home.toString()),
        Map.of("SPARK_LOCAL_IP", "127.0.0.1"));
  }

  static Peer duckDb() {
    List<String> command =
        new ArrayList<>(
            List.of(
                JAVA,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED"));
    String nativeFolder = System.getProperty("skep.native.dir");
    if (nativeFolder != null) {
      command.add("-Dskep.native.dir=" + nativeFolder);
    }
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), PlainDuckDb.class.getName()));
    return new Peer(DUCKDB, command, Map.of());
  }

  String name() {
    return name;
  }

  boolean isSlow() {
    return name.equals(HIVE) || name.equals(SPARK);
  }

  /** Runs statements that make tables, unless an earlier workload has had them run. */
  void setUp(List<String> statements) throws IOException {
    if (!setUps.contains(statements)) {
      run(statements, Reading.EVERY_LINE, SET_UP_LIMIT);
      setUps.add(statements);
    }
  }

  /** Runs the statements in a new process, and fails if it does or takes too long. */
  Measurement run(List<String> statements, Reading reading, Duration limit) throws IOException {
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
      // With it, a script of TRANSFORM makes a system call for each word that it prints.
      builder.environment().remove("PYTHONUNBUFFERED");
      long start = System.nanoTime();
      Process process = builder.start();
      CompletableFuture.delayedExecutor(limit.toSeconds(), TimeUnit.SECONDS)
          .execute(() -> stop(process));
      Usage usage = Usage.watch(process);
      List<Measurement.Line> lines =
          reading.read(
              process,
              text ->
                  new Measurement.Line(
                      text, Duration.ofNanos(System.nanoTime() - start), usage.processorTime()));
      int status = process.onExit().join().exitValue();
      Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
      if (elapsed.compareTo(limit) >= 0) {
        throw new Stopped(name + " was stopped after " + limit.toSeconds() + " s");
      }
      if (!reading.allows(status)) {
        throw new IOException(
            "%s exited with %d:%n%s"
                .formatted(name, status, new String(Files.readAllBytes(errors), UTF_8)));
      }
      return new Measurement(elapsed, usage.processorTime(), usage.peakBytes(), lines);
    } finally {
      Files.delete(script);
      Files.delete(errors);
    }
  }

  /** Goes through the handle, which leaves the pipe open for its reader to find the end. */
  private static void stop(Process process) {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.toHandle().destroyForcibly();
    }
  }
}
