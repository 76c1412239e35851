package dev.skep.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.fasterxml.jackson.core.JacksonException;
import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import dev.skep.server.Operation;
import dev.skep.server.ResultRows;
import dev.skep.server.State;
import dev.skep.server.Status;
import dev.skep.web.http.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The latest scripts of each user. Each is a file of its own that only the server's account can
 * read, so servers that share a warehouse need no lock.
 */
public final class History {
  private static final int KEPT = 200;
  private static final int LONGEST_SCRIPT = 100_000;

  private final Path root;

  /**
   * One run.
   *
   * @param whole false if only the start of the script is kept
   * @param rows -1 if there was no result
   */
  record Entry(
      String script,
      boolean whole,
      String database,
      State state,
      long submitted,
      long millis,
      long rows) {}

  public History(Path home) {
    root = home.resolve("web-history");
  }

  void addWhenDone(String user, String script, String database, Operation operation) {
    Thread.startVirtualThread(
        () -> {
          Status status = operation.await(Duration.ofDays(365));
          Entry entry =
              new Entry(
                  Ascii.truncate(script, LONGEST_SCRIPT, ""),
                  script.length() <= LONGEST_SCRIPT,
                  database,
                  status.state(),
                  status.submitted().toEpochMilli(),
                  Run.millis(status),
                  operation.result().map(ResultRows::count).orElse(-1L));
          try {
            add(user, entry.submitted() + "-" + operation.id(), entry);
          } catch (IOException e) {
            System.err.println("A script of " + user + " is not kept in the history: " + e);
          }
        });
  }

  /** The latest comes first. */
  List<Entry> of(String user) throws IOException {
    List<Entry> entries = new ArrayList<>();
    for (Path file : files(user)) {
      try {
        entries.add(Json.MAPPER.readValue(Files.readAllBytes(file), Entry.class));
      } catch (NoSuchFileException | JacksonException _) {
        // It has just made room for a newer one, or a power cut has left it empty.
      }
    }
    return entries;
  }

  public void forget(String user) throws IOException {
    keepLatest(user, 0);
  }

  private void add(String user, String name, Entry entry) throws IOException {
    Path folder = Files.createDirectories(folderOf(user));
    Path draft = Files.createTempFile(folder, null, null);
    Files.write(draft, Json.MAPPER.writeValueAsBytes(entry));
    Files.move(draft, folder.resolve(name + ".json"), ATOMIC_MOVE);
    keepLatest(user, KEPT);
  }

  private void keepLatest(String user, int count) throws IOException {
    for (Path file : files(user).stream().skip(count).toList()) {
      Files.deleteIfExists(file);
    }
  }

  private List<Path> files(String user) throws IOException {
    try (Stream<Path> files = Files.list(folderOf(user))) {
      return files
          .filter(file -> file.toString().endsWith(".json"))
          .sorted(Comparator.reverseOrder())
          .toList();
    } catch (NoSuchFileException _) {
      return List.of();
    }
  }

  /** A user's name may hold anything. */
  private Path folderOf(String user) {
    return root.resolve(Hashing.sha256().hashString(user, UTF_8).toString());
  }
}
