package dev.skep.integration.release.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.error.SkepException;
import dev.skep.integration.release.Processes;
import dev.skep.integration.support.Child;
import dev.skep.session.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each kind of write on a disk that is really full, and with folders that are really read-only. A
 * write that fails says why and changes nothing, and one that succeeds is whole.
 */
class DiskTroubleTest {
  private static final int PAGE = 4096;

  /** It mounts a small disk that only the process sees, which any user may do. */
  @Test
  void fullDisk(@TempDir Path folder) {
    List<String> onSmallDisk =
        List.of(
            "unshare",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            "mount -t tmpfs -o size=2m none \"$0\" && exec \"$@\"",
            folder.toString());
    ProcessBuilder command = Processes.java(List.of(), FullDisk.class, folder.toString());
    Child.run(Processes.under(onSmallDisk, command)).lines().forEach(System.out::println);
  }

  @Test
  void readOnlyFolder(@TempDir Path folder) {
    ProcessBuilder command = Processes.java(List.of(), ReadOnlyFolder.class, folder.toString());
    Child.run(Processes.withoutRoot(command)).lines().forEach(System.out::println);
  }

  /** Leaves more and more room, so that the disk fills up at one step after another. */
  static final class FullDisk {
    private FullDisk() {}

    static void main(String[] arguments) throws IOException {
      Scene scene = new Scene(Path.of(arguments[0]));
      Path filler = scene.folder().resolve("filler");
      int refusals = 0;
      for (Write write : Write.values()) {
        State after = scene.after(write);
        // The catalog's log takes the first eight pages for its index, before any write starts.
        for (int pages = 0; ; pages = Math.max(8, pages + 1)) {
          scene.reset();
          long free = Files.getFileStore(scene.folder()).getUsableSpace();
          Files.write(filler, new byte[Math.toIntExact(free - (long) pages * PAGE)]);
          Optional<String> failure = attempt(write, scene);
          Files.delete(filler);

          // A nearly full disk costs the trash its entries.
          State found = scene.look();
          State expected = failure.isPresent() ? scene.before() : after;
          String what = write + " with " + pages + " pages free: " + failure;
          found.withoutTrash().assertIsOneOf(what, expected.withoutTrash());
          if (failure.isEmpty()) {
            assertThat(pages).as(what).isPositive();
            break;
          }
          assertThat(failure.get()).as(what).containsPattern("No space left|disk");
          refusals++;
        }
      }
      System.out.println(refusals + " writes were refused on a full disk");
    }
  }

  static final class ReadOnlyFolder {
    private static final String TABLES = "fs/user/hive/warehouse";
    private static final List<String> FOLDERS =
        List.of("", "trash", "fs/inbox", TABLES, TABLES + "/plain", TABLES + "/daily/m=jan/d=tue");

    private ReadOnlyFolder() {}

    static void main(String[] arguments) throws IOException {
      Scene scene = new Scene(Path.of(arguments[0]));
      int refusals = 0;
      for (Write write : Write.values()) {
        State after = scene.after(write);
        for (String name : FOLDERS) {
          scene.reset();
          permit(scene.home().resolve(name), "r-x------");
          Optional<String> failure = attempt(write, scene);
          for (Path path : Snapshot.pathsIn(scene.home())) {
            permit(path, "rwx------");
          }

          String what = write + " with " + name + "/ read-only: " + failure;
          scene.look().assertIsOneOf(what, failure.isPresent() ? scene.before() : after);
          if (failure.isPresent()) {
            assertThat(failure.get()).as(what).containsPattern("(?i)permission denied|read-?only");
            refusals++;
          }
        }
      }
      assertThat(refusals).isGreaterThan(Write.values().length);
      System.out.println(refusals + " writes were refused by a read-only folder");
    }

    private static void permit(Path path, String permissions) throws IOException {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }
  }

  /** What the user is told, if the write fails. */
  private static Optional<String> attempt(Write write, Scene scene) {
    try {
      scene.run(write.sql());
      return Optional.empty();
    } catch (SkepException failure) {
      assertThat(failure.code()).as(Failures.render(failure)).isNotEqualTo(Failures.INTERNAL_ERROR);
      return Optional.of(failure.getMessage());
    }
  }
}
