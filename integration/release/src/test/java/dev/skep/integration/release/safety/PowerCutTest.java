package dev.skep.integration.release.safety;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** By the time that a statement is reported as done, {@code strace} has seen all of it synced. */
class PowerCutTest {
  private static final Pattern REPORT = Pattern.compile("write\\(1<.*\"" + Writer.DONE);

  private static Scene scene;
  private static Writer writer;
  private static BufferedReader trace;

  @BeforeAll
  static void startWriter(@TempDir Path folder) throws IOException {
    scene = new Scene(folder);
    Path file = Files.createFile(folder.resolve("trace"));
    List<String> strace =
        List.of(
            "strace",
            "--follow-forks",
            "--seccomp-bpf",
            "--decode-fds",
            "--string-limit=8",
            "--signal=none",
            "--trace=" + PageCache.CALLS,
            "--output=" + file);
    writer = new Writer(scene, strace, List.of());
    trace = Files.newBufferedReader(file);
  }

  @AfterAll
  static void stopWriter() throws IOException {
    writer.close();
    trace.close();
  }

  @ParameterizedTest
  @EnumSource
  void whatIsReportedAsDoneIsOnDisk(Write write) throws IOException {
    State after = scene.after(write);
    scene.reset();
    writer.start(write);
    writer.awaitDone();
    Snapshot done = Snapshot.of(scene.home());
    writer.closeSession();

    Path log = scene.home().resolve("catalog.db-wal");
    PageCache cache = new PageCache(log);
    trace.lines().takeWhile(REPORT.asPredicate().negate()).forEach(cache::follow);
    assertThat(cache.unsyncedContents()).filteredOn(PowerCutTest::holdsData).isEmpty();
    assertThat(cache.unsyncedNames())
        .filteredOn(PowerCutTest::holdsData)
        // An entry that comes back to the trash does no harm.
        .filteredOn(name -> Files.exists(name) || name.startsWith(scene.home().resolve("fs")))
        .isEmpty();

    done.restore();
    try (FileChannel channel = FileChannel.open(log, WRITE)) {
      channel.truncate(cache.syncedLogLength());
    }
    scene.look().assertIsOneOf("With only the synced part of the catalog", after);
  }

  /** A work folder that comes back is cleared up again. */
  private static boolean holdsData(Path path) {
    return (path.startsWith(scene.home().resolve("fs"))
            || path.startsWith(scene.home().resolve("trash")))
        && !path.toString().contains(".skep-staging");
  }
}
