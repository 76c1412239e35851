package dev.skep.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final Result SKEP = new Result(Peer.SKEP, 10, 500, "");

  @TempDir private Path folder;

  @Test
  void peerThatRanOutOfTimeGivesABound() throws IOException {
    Report report = new Report(folder);
    report.add(Workload.NIGHTLY, List.of(SKEP, Result.stopped(Peer.HIVE, Duration.ofSeconds(300))));

    assertThat(Files.readString(report.table()))
        .contains("| Hive: over 300 s | over 30× as fast | ≥ 8× as fast | yes |");
  }

  @Test
  void judgesEachTargetAndKeepsEarlierWorkloads() throws IOException {
    new Report(folder)
        .add(
            Workload.TPCH_ORC,
            List.of(
                SKEP, new Result(Peer.HIVE, 240, 900, "same rows"), Result.failure(Peer.SPARK)));
    Report report = new Report(folder);
    report.add(Workload.TPCH_PARQUET, List.of(SKEP, new Result(Peer.DUCKDB, 5, 400, "same rows")));

    assertThat(Files.readString(report.table()))
        .contains("| 2× the time | ≤ 1.4× the time | **no** |")
        .contains("| 24× as fast | ≥ 20× as fast | yes |")
        .contains("| Spark | not measured |");
    assertThat(folder.resolve("performance.svg"))
        .content(UTF_8)
        .contains(">24×<", "TPC-H, Parquet / DuckDB")
        .doesNotContain("Spark");
  }
}
