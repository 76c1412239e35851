package dev.skep.server;

import static dev.skep.server.ServerSettings.QUERY_TIMEOUT;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.MoreExecutors;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.session.Session;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One client's session on a server. Its operations run in the order in which they were submitted.
 */
public final class ServerSession implements AutoCloseable {
  static final String PROXY_USER = "hive.server2.proxy.user";
  private static final String DATABASE = "use:database";

  private static final ErrorCode SESSION_CLOSED =
      ErrorCode.execution("SESSION_CLOSED", "The session has been closed, or has expired")
          .withSqlState("08003");
  private static final ErrorCode TOO_MANY_OPERATIONS =
      ErrorCode.execution("TOO_MANY_OPERATIONS", "The session has %d statements waiting to run");

  /** Many clients never close what they have read. Past this, the one unused for longest goes. */
  private static final int MOST_OPERATIONS = 256;

  private final UUID id = UUID.randomUUID();
  private final Server server;
  private final String opener;
  private final Session session;
  private final Executor inOrder;
  private final Set<Operation> operations = ConcurrentHashMap.newKeySet();
  private volatile boolean open = true;
  private volatile long lastUsed = System.nanoTime();

  ServerSession(Server server, String opener, Session session, Executor workers) {
    this.server = server;
    this.opener = opener;
    this.session = session;
    inOrder = MoreExecutors.newSequentialExecutor(workers);
  }

  public UUID id() {
    return id;
  }

  /** Who opened it, and alone may use it. */
  public String opener() {
    return opener;
  }

  /** Whose privileges it has. */
  public String user() {
    return session.environment().user();
  }

  public String currentDatabase() {
    return session.currentDatabase();
  }

  public boolean isOpen() {
    return open;
  }

  /** Queues any number of statements. */
  public Operation submit(String script) {
    return submit(script, Map.of(), Duration.ZERO);
  }

  /**
   * Queues any number of statements.
   *
   * @param overlay settings that hold for this operation alone
   * @param timeout zero for none but that of the settings
   */
  public synchronized Operation submit(
      String script, Map<String, String> overlay, Duration timeout) {
    Operation operation = admit(script);
    Optional<Future<?>> alarm =
        Stream.of(
                timeout,
                session.settings().get(QUERY_TIMEOUT),
                server.settings().get(QUERY_TIMEOUT))
            .filter(Duration::isPositive)
            .min(Comparator.naturalOrder())
            .map(
                limit ->
                    server
                        .timer()
                        .schedule(operation::timeOut, MILLISECONDS.convert(limit), MILLISECONDS));
    inOrder.execute(
        () -> {
          operation.run(() -> run(operation, overlay));
          alarm.ifPresent(pending -> pending.cancel(false));
        });
    return operation;
  }

  /** An operation that has finished with these rows, of numbers, truth values and strings. */
  public Operation answer(
      List<Field> columns, List<? extends List<? extends @Nullable Object>> rows) {
    Operation operation = admit("");
    operation.run(
        () -> {
          ResultRows result = spool(columns);
          operation.setResult(result);
          result.append(rows);
        });
    return operation;
  }

  /** Looks at the session without queueing. Running a statement waits for the one under way. */
  public <T> T inspect(Function<Session, T> look) {
    checkUsable();
    return look.apply(session);
  }

  /** Whether one of its operations is not done. */
  public boolean isBusy() {
    return !operations.stream().allMatch(Operation::isDone);
  }

  /** Cancels its operations. Its temporary tables go as soon as those have ended. */
  @Override
  public synchronized void close() {
    if (open) {
      open = false;
      operations.forEach(Operation::close);
      inOrder.execute(session::close);
      server.forget(this);
    }
  }

  void prepare(Map<String, String> configuration) {
    configuration.forEach(
        (key, value) -> {
          if (!key.equals(DATABASE) && !key.equals(PROXY_USER)) {
            session.set(key.replaceFirst("^set:", ""), value, Notices.IGNORED);
          }
        });
    String database = configuration.getOrDefault(DATABASE, "");
    if (!database.isEmpty() && !database.equals(session.currentDatabase())) {
      session.use(database);
    }
  }

  void touch() {
    lastUsed = System.nanoTime();
  }

  Duration idleTime() {
    return isBusy() ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastUsed);
  }

  OptionalDouble progress() {
    return session.progress();
  }

  void forget(Operation operation) {
    operations.remove(operation);
    server.forget(operation);
  }

  private synchronized Operation admit(String script) {
    checkUsable();
    if (operations.size() >= MOST_OPERATIONS) {
      operations.stream()
          .filter(Operation::isDone)
          .max(Comparator.comparing(Operation::idleTime))
          .orElseThrow(() -> TOO_MANY_OPERATIONS.of(MOST_OPERATIONS))
          .close();
    }
    Operation operation = new Operation(this, script);
    server.admit(operation);
    operations.add(operation);
    return operation;
  }

  private void checkUsable() {
    if (!open) {
      throw SESSION_CLOSED.of();
    }
    touch();
  }

  private void run(Operation operation, Map<String, String> overlay) {
    Deque<Runnable> undo = new ArrayDeque<>();
    try (Recorder recorder = new Recorder(operation, server.turns(), this::spool)) {
      overlay.forEach((key, value) -> undo.push(session.setForNow(key, value, recorder::notice)));
      session.run("", operation.script(), recorder);
    } finally {
      undo.forEach(Runnable::run);
    }
  }

  private ResultRows spool(List<Field> columns) {
    return new ResultRows(
        columns,
        new ValuePrinter(session.timeZone()),
        session.environment().home().resolve("spill"),
        server.settings().get(ServerSettings.MAX_RESULT_BYTES));
  }
}
