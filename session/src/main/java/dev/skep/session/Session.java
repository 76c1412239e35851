package dev.skep.session;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.catalog.Catalog;
import dev.skep.core.Notices;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Settings;
import dev.skep.session.access.AccessErrors;
import dev.skep.session.access.Accounts;
import dev.skep.session.access.Login;
import dev.skep.session.access.VisibleCatalog;
import dev.skep.session.config.LocalTimeZone;
import dev.skep.session.dfs.Dfs;
import dev.skep.session.state.SessionState;
import dev.skep.session.state.StatementContext;
import dev.skep.session.state.StatementThread;
import dev.skep.syntax.Parser;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Statement;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One user's connection to a warehouse, with its own settings, variables, current database and
 * temporary objects. It runs one script at a time; any number of sessions can run side by side.
 *
 * {@snippet :
 * try (Session session = new Session(Environment.ofProcess())) {
 *   session.setVariable("day", "2024-05-01");
 *   Result result = session.execute("SELECT count(*) FROM visits WHERE dt = '${day}'");
 * }
 * }
 *
 * <p>A statement that fails throws {@link SkepException}, which {@link Failures} can draw.
 */
public final class Session implements AutoCloseable {
  private final SessionState state;
  private volatile @Nullable Running running;

  private record Running(ScriptRunner script, Thread thread) {}

  /**
   * A session of the warehouse's owner, who needs no grant. It opens nothing yet: the catalog and
   * the engine wait for the first statement that needs them.
   */
  public Session(Environment environment) {
    environment.createHome();
    state = new SessionState(environment, null);
  }

  /** A session of a server's user, each of whose statements is checked against the grants. */
  public Session(Environment environment, Login login) {
    state =
        new SessionState(
            new Environment(
                login.user(),
                environment.variables(),
                environment.workingDirectory(),
                environment.home(),
                environment.clock()),
            login);
  }

  /**
   * Gives a setting its value as {@code --hiveconf} does, so that {@code RESET} keeps it. Nothing
   * checks who asks: a client's values go to {@link #set}.
   */
  public void configure(String key, String value, Notices notices) {
    state.configuration().configure(key, value, notices);
  }

  /** Does what {@code SET name=value} does, if the user may. */
  public void set(String name, String value, Notices notices) {
    state.identify();
    state.configuration().set(name, value, notices);
  }

  /** Does what {@code USE} does, if the user may. */
  public void use(String database) {
    // Not as a script, in which a name that holds ${…} would be taken for a variable.
    Statement use = Parser.parse(Source.of("USE " + Identifier.quote(database)));
    run(new ResultCollector(this), runner -> runner.run(use));
  }

  /** Whether the user may do everything, as the owner always may. */
  public boolean isAdmin() {
    return state.identify().isAdmin();
  }

  /**
   * What the user may see of the catalog, under the grants of this moment. Any thread may call, and
   * none waits for a running statement.
   */
  public Catalog catalog() {
    return new VisibleCatalog(state.identify(), state.warehouse().catalog());
  }

  /** The users of the warehouse's server. Only the owner's session has them. */
  public Accounts accounts() {
    checkState(!state.isLoggedIn(), "only the owner manages users");
    return state.part(Accounts.class, () -> new Accounts(state.warehouse()));
  }

  /** As {@link #set}, for a setting. Returns what puts it back as it was. */
  public Runnable setForNow(String key, String value, Notices notices) {
    state.identify();
    return state.configuration().setForNow(key, value, notices);
  }

  /** Makes the session draw on this engine, in place of one of its own. Call it first. */
  public void shareEngine(SharedEngine engine) {
    state.engine().drawOn(engine::open);
  }

  /** Starts to open the catalog and the engine, so that they are ready once a script is parsed. */
  public void openInBackground() {
    state.openInBackground();
  }

  /** Sets a variable as {@code --hivevar} does. */
  public void setVariable(String name, String value) {
    state.configuration().set("hivevar:" + name, value, Notices.IGNORED);
  }

  public Settings settings() {
    return state.configuration().settings();
  }

  /** What must be kept out of any text of this session's that is shown or logged. */
  public Secrets secrets() {
    return state.configuration().secrets();
  }

  public Environment environment() {
    return state.environment();
  }

  public ZoneId timeZone() {
    return LocalTimeZone.of(settings(), environment().clock().getZone());
  }

  public String currentDatabase() {
    return state.currentDatabase();
  }

  /** Runs one or more statements, and returns the whole of what the last one gave. */
  public Result execute(String script) {
    ResultCollector collector = new ResultCollector(this);
    run("", script, collector);
    return collector.result();
  }

  /**
   * Runs a script and streams what it gives to the client.
   *
   * @param name what errors call the script; may be empty
   * @return false if the script ended with {@code quit} or {@code exit}
   */
  public boolean run(String name, String script, Client client) {
    return run(client, runner -> runner.run(Scripts.split(name, script)));
  }

  /** As {@link #run(String, String, Client)}, for a file on the real disk. */
  public boolean run(Path file, Client client) {
    requireAdmin("run a file of the server's");
    return run(client, runner -> runner.runFile(environment().workingDirectory().resolve(file)));
  }

  /** Does what {@code hadoop fs} does with these arguments, and returns its exit status. */
  public synchronized int dfs(List<String> arguments, InputStream input, Client client) {
    requireAdmin("use dfs");
    state.noticeTo(client::notice);
    return Dfs.execute(arguments, input, new StatementContext(state, client));
  }

  private void requireAdmin(String action) {
    if (state.isLoggedIn() && !isAdmin()) {
      throw AccessErrors.ADMIN_ONLY.of(action);
    }
  }

  private synchronized boolean run(Client client, Consumer<ScriptRunner> work) {
    state.noticeTo(client::notice);
    ScriptRunner script = new ScriptRunner(state, client);
    FutureTask<?> task = new FutureTask<>(() -> work.accept(script), true);
    Thread thread = StatementThread.unstarted(task);
    running = new Running(script, thread);
    thread.start();
    try {
      thread.join();
    } catch (InterruptedException _) {
      cancel();
      Uninterruptibles.joinUninterruptibly(thread);
      Thread.currentThread().interrupt();
    } finally {
      running = null;
    }
    if (task.state() == FutureTask.State.FAILED) {
      throw Failures.of(task.exceptionNow());
    }
    return !script.hasQuit();
  }

  /**
   * The share of its input that the running statement has read, if it is known. Any thread may
   * call.
   */
  public OptionalDouble progress() {
    return state.engine().progress();
  }

  /** Stops the running statement and the rest of its script. Any thread may call. */
  public void cancel() {
    Running now = running;
    if (now != null) {
      now.script().cancel();
      // In this order, an engine that is just starting either sees the mark or gets the call.
      now.thread().interrupt();
      state.engine().cancel();
    }
  }

  /** Drops the session's temporary tables and closes its catalog and engine. */
  @Override
  public synchronized void close() {
    state.close();
  }
}
