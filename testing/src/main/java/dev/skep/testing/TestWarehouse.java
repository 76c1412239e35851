package dev.skep.testing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.skep.core.Notices;
import dev.skep.session.Environment;
import dev.skep.session.Result;
import dev.skep.session.Session;
import dev.skep.session.access.Accounts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * An empty warehouse in a temporary folder, with one session on it. The user is {@code skep} and
 * the time zone UTC, so that answers are the same on every machine.
 */
public final class TestWarehouse implements AutoCloseable {
  private final Path root;
  private final Path scratch;
  private final PinnableTime time = new PinnableTime();
  private final Session session;
  private final Map<String, Session> users = new HashMap<>();
  private Session acting;

  private TestWarehouse(UnaryOperator<Path> workingDirectory) {
    try {
      root = Files.createTempDirectory("skep-test").toRealPath();
      scratch = Files.createDirectory(root.resolve("tmp"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    session =
        new Session(
            new Environment(
                "skep",
                System.getenv(),
                workingDirectory.apply(scratch),
                root.resolve("home"),
                time.withZone(ZoneId.of("UTC"))));
    session.setVariable("tmp", scratch.toString());
    acting = session;
  }

  /** Relative local paths start at {@link #scratch()}. */
  public static TestWarehouse create() {
    return new TestWarehouse(scratch -> scratch);
  }

  /** Relative local paths, as those of {@code source} and {@code ADD FILE}, start at the folder. */
  public static TestWarehouse workingIn(Path directory) {
    return new TestWarehouse(_ -> directory);
  }

  /** The session that runs the statements: the owner's, unless {@link #actAs} has been called. */
  public Session session() {
    return acting;
  }

  /**
   * Runs later statements as a server would for this user, who is added if need be. Each user keeps
   * one session, which starts with the owner's settings. Groups, if there are any, replace those
   * that the user had.
   */
  public void actAs(String user, Set<String> groups) {
    Accounts accounts = session.accounts();
    if (!accounts.exists(user)) {
      accounts.add(user);
    }
    if (!groups.isEmpty()) {
      accounts.setGroups(user, groups);
    }
    acting =
        users.computeIfAbsent(
            user,
            _ -> {
              Session opened = new Session(session.environment(), accounts.impersonate(user));
              session
                  .settings()
                  .values()
                  .forEach((key, value) -> opened.configure(key, value, Notices.IGNORED));
              opened.setVariable("tmp", scratch.toString());
              return opened;
            });
  }

  /** Runs later statements as the warehouse's owner, as at the start. */
  public void actAsOwner() {
    acting = session;
  }

  /** A folder on the real disk that is empty at first; {@code ${hivevar:tmp}} in HiveQL. */
  public Path scratch() {
    return scratch;
  }

  /** Runs one or more statements, and returns what the last one gave. */
  public Result execute(String script) {
    return acting.execute(script);
  }

  /** The rows of the last statement, as the command line prints them. */
  public List<String> query(String script) {
    return execute(script).lines();
  }

  /** Writes an input file into {@link #scratch()}. */
  public Path writeFile(String name, List<String> lines) {
    Path file = scratch.resolve(name);
    try {
      MoreFiles.createParentDirectories(file);
      return Files.write(file, lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes the instant "now" for every later statement. */
  public void pinClock(Instant instant) {
    time.pin(instant);
  }

  /** Deletes the warehouse and the scratch folder. */
  @Override
  public void close() {
    users.values().forEach(Session::close);
    session.close();
    try {
      // Nobody else can write to the folder, so nobody can swap in a link while it is deleted.
      MoreFiles.deleteRecursively(root, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
