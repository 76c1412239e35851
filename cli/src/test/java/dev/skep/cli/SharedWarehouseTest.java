package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.Run.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several processes on one warehouse. */
class SharedWarehouseTest {
  @TempDir Path folder;

  @Test
  void eightProcessesInsertIntoOnePartitionAtOnce() throws IOException, InterruptedException {
    Run run = new Run(folder);
    List<Process> processes = new ArrayList<>();
    for (int n = 0; n < 8; n++) {
      String script =
          "CREATE TABLE IF NOT EXISTS t (n INT) PARTITIONED BY (dt STRING);"
              + ("INSERT INTO t PARTITION (dt = 'today') VALUES (" + n + ")");
      processes.add(run.process(List.of(), "-S", "-e", script).start());
    }
    for (Process process : processes) {
      String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(errors).isZero();
    }
    assertThat(run.skep("-e", "SELECT n FROM t WHERE dt = 'today' ORDER BY n").out().lines())
        .containsExactly("0", "1", "2", "3", "4", "5", "6", "7");
  }

  @Test
  void stalledReaderBlocksNoWriterAndAClosedPipeEndsIt() throws IOException, InterruptedException {
    Run run = new Run(folder);
    run.skep(
        "-e",
        "CREATE TABLE t AS SELECT pos, space(100) AS pad FROM (SELECT posexplode(split(space(99999), ' '))) n");
    Process reader =
        run.process(List.of(), "-S", "-e", "SELECT pos, pad FROM t; CREATE TABLE later (n INT)")
            .start();
    try (BufferedReader rows = reader.inputReader(UTF_8)) {
      assertThat(rows.readLine()).startsWith("0\t");
      assertThat(run.skep("-S", "-e", "TRUNCATE TABLE t")).isEqualTo(new Outcome(0, "", ""));
      for (int row = 1; row < 90_000; row++) {
        assertThat(rows.readLine()).startsWith(row + "\t");
      }
    }
    assertThat(reader.waitFor()).isEqualTo(141);
    assertThat(reader.getErrorStream()).isEmpty();
    assertThat(run.skep("-e", "SHOW TABLES").out()).isEqualTo("t\n");
  }
}
