package dev.skep.integration.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;
import org.awaitility.core.TerminalFailureException;

/** A process that a test started. Closing it ends it, with all that it started in turn. */
public final class Child implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Process process;
  private final Path output;
  private final Path errors;

  /** What a process that has ended printed. */
  public record Exit(int status, String output, String errors) {
    /** The lines of its standard output. It must have succeeded. */
    public List<String> lines() {
      if (status != 0) {
        throw new AssertionError("Exit status " + status + "\n" + output + errors);
      }
      return output.lines().toList();
    }
  }

  private Child(ProcessBuilder command) throws IOException {
    output = Files.createTempFile("skep-test", ".out");
    errors = Files.createTempFile("skep-test", ".err");
    process = command.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
    process.getOutputStream().close();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  public static Child start(ProcessBuilder command) {
    try {
      return new Child(command);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs a command to its end. */
  public static Exit run(ProcessBuilder command) {
    try (Child child = start(command)) {
      return child.awaitExit();
    }
  }

  /** A command for this JDK, with the options under which a short run takes the least time. */
  public static ProcessBuilder java(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  public Child awaitPort(int port) {
    return awaitThat(() -> Loopback.isListening(port));
  }

  /** Waits for a text on either of its streams. */
  public Child awaitText(String text) {
    return awaitThat(() -> log().contains(text));
  }

  /** Waits for a condition, and fails with the log if the process ends first. */
  public Child awaitThat(Callable<Boolean> condition) {
    try {
      await()
          .atMost(PATIENCE)
          .failFast(() -> !process.isAlive() && !condition.call())
          .until(condition);
      return this;
    } catch (ConditionTimeoutException | TerminalFailureException e) {
      throw new AssertionError(log(), e);
    }
  }

  public Exit awaitExit() {
    awaitThat(() -> !process.isAlive());
    return new Exit(process.exitValue(), read(output), read(errors));
  }

  /** All that it has printed so far. */
  public String log() {
    return read(output) + read(errors);
  }

  public Process process() {
    return process;
  }

  /** Ends it and its descendants as {@code kill -9} does. */
  public void kill() {
    Stream.concat(Stream.of(process.toHandle()), process.descendants())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  @Override
  public void close() {
    kill();
    output.toFile().delete();
    errors.toFile().delete();
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
