package dev.skep.integration.release.safety;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.release.Processes;
import dev.skep.session.Session;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** A process that makes one write after another on request, so that only one has to be started. */
public final class Writer implements AutoCloseable {
  /** What the process prints as soon as a statement has succeeded. */
  static final String DONE = "done";

  private static final String CLOSED = "closed";

  private final Process process;
  private final PrintStream requests;
  private final BufferedReader replies;

  /** The launcher is a program that runs the JVM, or none. */
  Writer(Scene scene, List<String> launcher, List<String> options) throws IOException {
    process =
        Processes.under(launcher, Processes.java(options, Writer.class, scene.folder().toString()))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    requests = new PrintStream(process.getOutputStream(), true, UTF_8);
    replies = process.inputReader(UTF_8);
  }

  public static void main(String[] arguments) {
    for (String name = IO.readln(); name != null; name = IO.readln()) {
      try (Session session = Scene.open(Path.of(arguments[0]))) {
        session.execute(Write.valueOf(name).sql());
        IO.println(DONE);
        IO.readln();
      }
      IO.println(CLOSED);
    }
  }

  void start(Write write) {
    requests.println(write);
  }

  boolean isBusy() throws IOException {
    return process.isAlive() && !replies.ready();
  }

  /** Waits until the statement is reported as done. Its session stays open. */
  void awaitDone() throws IOException {
    assertThat(replies.readLine()).isEqualTo(DONE);
  }

  void closeSession() throws IOException {
    requests.println();
    assertThat(replies.readLine()).isEqualTo(CLOSED);
  }

  @Override
  public void close() {
    requests.close();
    process.onExit().join();
  }
}
