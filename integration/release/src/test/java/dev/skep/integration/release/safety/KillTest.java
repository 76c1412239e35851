package dev.skep.integration.release.safety;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Kills the command line with SIGKILL in the middle of writes. Most of a short run is the JVM's
 * start, so the moment is a random number of changes to the folders, and a random time, into it.
 */
class KillTest {
  private static final int KILLS = Integer.getInteger("skep.kills", 8);
  private static final int MOST_CHANGES = 12;

  private final Random random = new Random(1);

  /** How many changes a write was seen to make, if it once ended before the kill. */
  private final Map<Write, Integer> changesOf = new EnumMap<>(Write.class);

  @Test
  void nextProcessFindsTheOldStateOrTheNew(@TempDir Path folder) throws IOException {
    Scene scene = new Scene(folder);
    Multiset<String> outcomes = TreeMultiset.create();
    int runs = 0;
    while (outcomes.size() < KILLS) {
      assertThat(++runs).as("runs for %s", outcomes).isLessThan(10 * KILLS + 50);
      Write write = Write.values()[random.nextInt(Write.values().length)];
      State after = scene.after(write);
      scene.reset();

      Child.Exit exit = runAndKill(write, scene);
      String left = Snapshot.pathsIn(scene.home()).toString();
      State found = scene.look();

      assertThat(exit.status()).as(exit.errors()).isIn(0, 128 + 9);
      boolean reported = exit.errors().contains("OK\n");
      found.assertIsOneOf("After a kill in " + write, after, reported ? after : scene.before());
      // A kill that left nothing to clear up has missed the write, and does not count.
      if (left.contains(".skep-staging")) {
        outcomes.add(
            (left.contains("journal.json") ? "with a journal" : "with no journal")
                + (found.equals(after) ? ", new state" : ", old state"));
      }
    }
    System.out.println(KILLS + " kills inside writes, of " + runs + " runs: " + outcomes);
  }

  private Child.Exit runAndKill(Write write, Scene scene) throws IOException {
    Path files = scene.home().resolve("fs");
    List<Path> seen = Snapshot.pathsIn(files);
    int wanted = 1 + random.nextInt(changesOf.getOrDefault(write, MOST_CHANGES));
    int changes = 0;
    ProcessBuilder command = new Skep(scene.home()).command("-e", write.sql());
    try (Child child = Child.start(command.directory(scene.folder().toFile()))) {
      while (changes < wanted && child.process().isAlive()) {
        LockSupport.parkNanos(changes == 0 ? 4_000_000 : 50_000);
        try {
          List<Path> now = Snapshot.pathsIn(files);
          changes += now.equals(seen) ? 0 : 1;
          seen = now;
        } catch (UncheckedIOException _) {
          // Something was renamed while it was being listed.
          changes++;
        }
      }
      LockSupport.parkNanos(random.nextInt(500_000));
      child.process().destroyForcibly();
      if (changes < wanted) {
        changesOf.put(write, Math.max(1, changes));
      }
      return child.awaitExit();
    }
  }
}
