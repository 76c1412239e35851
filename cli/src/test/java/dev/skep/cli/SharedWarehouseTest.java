package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.Run.Outcome;
import java.io.BufferedReader;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several processes on one warehouse. */
class SharedWarehouseTest {
  @TempDir Path folder;

  @Test
  void threeProcessesInsertIntoOnePartitionAtOnce() throws Exception {
    Run run = new Run(folder);
    List<Process> processes = new ArrayList<>();
    Files.writeString(folder.resolve("ready.hql"), "SET ready");
    for (int n = 0; n < 2; n++) {
      processes.add(run.process(List.of(), "-S", "-i", "ready.hql").start());
    }
    // They wait for their scripts, so that all writers start together however slow a JVM is.
    for (Process process : processes) {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("ready is undefined");
    }
    for (int n = 0; n < 2; n++) {
      try (Writer script = processes.get(n).outputWriter(UTF_8)) {
        script.write(insert(n) + insert(n + 2));
      }
    }
    // This process goes on for as long as the others take.
    int count = 4;
    do {
      assertThat(run.skep("-S", "-e", insert(count++))).isEqualTo(new Outcome(0, "", ""));
    } while (processes.stream().anyMatch(Process::isAlive));
    for (Process process : processes) {
      String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(errors).isZero();
    }
    assertThat(run.skep("-e", "SELECT n FROM t WHERE dt = 'today' ORDER BY n").out().lines())
        .containsExactlyElementsOf(IntStream.range(0, count).mapToObj(String::valueOf).toList());
  }

  private static String insert(int value) {
    return "CREATE TABLE IF NOT EXISTS t (n INT) PARTITIONED BY (dt STRING);"
        + "INSERT INTO t PARTITION (dt = 'today') VALUES (%d);".formatted(value);
  }

  @Test
  void stalledReaderBlocksNoWriterAndAClosedPipeEndsIt() throws Exception {
    Run run = new Run(folder);
    run.skep(
        "-e",
        "CREATE TABLE t AS SELECT pos, space(100) AS pad FROM (SELECT posexplode(split(space(99999), ' '))) n");
    Pipe pipe = Pipe.open();
    FutureTask<Outcome> reader =
        new FutureTask<>(
            () -> {
              try (OutputStream out = Channels.newOutputStream(pipe.sink())) {
                return run.skepInto(
                    out, "-S", "-e", "SELECT pos, pad FROM t; CREATE TABLE later (n INT)");
              }
            });
    Thread.ofPlatform().start(reader);
    try (BufferedReader rows = new BufferedReader(Channels.newReader(pipe.source(), UTF_8))) {
      assertThat(rows.readLine()).startsWith("0\t");
      assertThat(run.skep("-S", "-e", "TRUNCATE TABLE t")).isEqualTo(new Outcome(0, "", ""));
      for (int row = 1; row < 90_000; row++) {
        assertThat(rows.readLine()).startsWith(row + "\t");
      }
    }
    assertThat(reader.get()).isEqualTo(new Outcome(141, "", ""));
    assertThat(run.skep("-e", "SHOW TABLES").out()).isEqualTo("t\n");
  }
}
