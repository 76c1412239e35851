package dev.skep.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Striped;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.catalog.access.Role;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.session.SharedEngine;
import dev.skep.session.access.Accounts;
import dev.skep.session.access.Login;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;

/**
 * Many users' sessions on one warehouse, whatever protocol they come by. They share one engine, and
 * so one memory budget, and their queries take turns on it. Any thread may call.
 */
public final class Server implements AutoCloseable {
  public static final ErrorCode LOGIN_FAILED =
      ErrorCode.execution("LOGIN_FAILED", "Wrong user name or password%s").withSqlState("28000");
  private static final ErrorCode STOPPING =
      ErrorCode.execution("SERVER_STOPPING", "The server is stopping");
  private static final ErrorCode TOO_MANY_SESSIONS =
      ErrorCode.execution(
              "TOO_MANY_SESSIONS", "The server has %d open sessions (skep.server.max.sessions)")
          .withSqlState("08004");
  private static final ErrorCode PROXY_REFUSED =
      ErrorCode.execution(
              "PROXY_REFUSED", "Only an admin may act as another user (hive.server2.proxy.user)")
          .withSqlState("28000");

  private static final Duration EXPIRY_INTERVAL = Duration.ofSeconds(1);

  /** How long a stopping server stays for clients to hear that their writes have succeeded. */
  private static final Duration FAREWELL = Duration.ofSeconds(3);

  private final Environment environment;
  private final Settings settings;
  private final Session owner;
  private final SharedEngine engine;
  private final Semaphore turns;
  private final Striped<Lock> attempts = Striped.lazyWeakLock(1 << 16);
  private final Map<UUID, ServerSession> sessions = new ConcurrentHashMap<>();
  private final Map<UUID, Operation> operations = new ConcurrentHashMap<>();
  private final ExecutorService workers =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("skep-session").factory());
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().daemon().name("skep-timer").factory());
  private volatile Future<?> passwordStored = CompletableFuture.completedFuture(true);
  private boolean stopping;

  private Server(Environment environment, Settings settings) {
    this.environment = environment;
    this.settings = settings;
    turns = new Semaphore(settings.get(ServerSettings.MAX_RUNNING), true);
    engine = new SharedEngine(environment, settings);
    owner = configured(new Session(environment));
    timer.setRemoveOnCancelPolicy(true);
  }

  /** A server for the network. The settings are the site's, from which every session starts. */
  public static Server start(Environment environment, Settings settings) {
    Server server = embedded(environment, settings);
    try {
      OwnerPassword.createIfNone(environment, server.accounts()).ifPresent(server::storePassword);
    } catch (RuntimeException e) {
      server.close();
      throw e;
    }
    long interval = EXPIRY_INTERVAL.toMillis();
    var _ = server.timer.scheduleWithFixedDelay(server::expire, interval, interval, MILLISECONDS);
    return server;
  }

  /** A server for a client in this process, which makes no password and lets nothing expire. */
  public static Server embedded(Environment environment, Settings settings) {
    Server server = new Server(environment, settings);
    server.owner.openInBackground();
    return server;
  }

  public Settings settings() {
    return settings;
  }

  public Environment environment() {
    return environment;
  }

  public String owner() {
    return environment.user();
  }

  public Path passwordFile() {
    return OwnerPassword.file(environment);
  }

  /** Throws {@link #LOGIN_FAILED}, which is the same for an unknown user and a wrong password. */
  public Login logIn(String user, String password) {
    Futures.getUnchecked(passwordStored);
    // A pool's connections arrive together, and only the first need pay for the slow hash.
    Lock attempt = attempts.get(List.of(user, password));
    attempt.lock();
    try {
      return accounts().logIn(user, password).orElseThrow(() -> LOGIN_FAILED.of(""));
    } finally {
      attempt.unlock();
    }
  }

  /** False once the user has been dropped, or has another password. */
  public boolean isCurrent(Login login) {
    return accounts().isCurrent(login);
  }

  /**
   * Opens a session.
   *
   * @param configuration as HiveServer2 takes it: {@code use:database}, {@code set:hivevar:x},
   *     {@code set:hiveconf:x}, and plain settings
   */
  public ServerSession openSession(Login login, Map<String, String> configuration) {
    String user = configuration.getOrDefault(ServerSession.PROXY_USER, login.user());
    if (!user.equals(login.user()) && !isAdmin(login)) {
      throw PROXY_REFUSED.of();
    }
    Environment withoutSecrets =
        new Environment(
            user,
            Maps.filterKeys(environment.variables(), name -> !Secrets.isSecretName(name)),
            environment.workingDirectory(),
            environment.home(),
            environment.clock());
    Login acting = user.equals(login.user()) ? login : accounts().impersonate(user);
    return open(login.user(), new Session(withoutSecrets, acting), configuration);
  }

  /** Opens a session for a client in this process, which is the warehouse's owner. */
  public ServerSession openLocalSession(Map<String, String> configuration) {
    return open(owner(), new Session(environment), configuration);
  }

  public Optional<ServerSession> session(UUID id) {
    return Optional.ofNullable(sessions.get(id));
  }

  public Optional<Operation> operation(UUID id) {
    return Optional.ofNullable(operations.get(id));
  }

  /**
   * Refuses new work, cancels queries, and waits for running writes. Call it before closing the
   * services, so that their clients still learn how their writes ended.
   */
  public void drain() {
    synchronized (this) {
      if (stopping) {
        return;
      }
      stopping = true;
    }
    List<Operation> unfinished = operations.values().stream().filter(op -> !op.isDone()).toList();
    unfinished.stream().filter(Operation::isExpendable).forEach(Operation::cancel);
    Duration patience = settings.get(ServerSettings.STOP_TIMEOUT);
    Stopwatch time = Stopwatch.createStarted();
    unfinished.forEach(operation -> operation.await(patience.minus(time.elapsed())));
    unfinished.forEach(Operation::cancel);
    time.reset().start();
    while (time.elapsed().compareTo(FAREWELL) < 0
        && unfinished.stream().map(Operation::id).anyMatch(operations::containsKey)) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(20));
    }
  }

  /** Drains, and closes all sessions, which drops their temporary tables. */
  @Override
  public void close() {
    drain();
    timer.shutdownNow();
    sessions.values().forEach(ServerSession::close);
    workers.close();
    owner.close();
    engine.close();
  }

  synchronized void admit(Operation operation) {
    checkRunning();
    operations.put(operation.id(), operation);
  }

  void forget(Operation operation) {
    operations.remove(operation.id());
  }

  void forget(ServerSession session) {
    sessions.remove(session.id());
  }

  Accounts accounts() {
    return owner.accounts();
  }

  Semaphore turns() {
    return turns;
  }

  ScheduledThreadPoolExecutor timer() {
    return timer;
  }

  private synchronized void admit(ServerSession session) {
    checkRunning();
    if (sessions.size() >= settings.get(ServerSettings.MAX_SESSIONS)) {
      throw TOO_MANY_SESSIONS.of(sessions.size());
    }
    sessions.put(session.id(), session);
  }

  private void checkRunning() {
    if (stopping) {
      throw STOPPING.of();
    }
  }

  /** The hash is slow on purpose, so only logins wait for it. */
  private void storePassword(String password) {
    passwordStored = workers.submit(() -> accounts().setPassword(owner(), password));
  }

  private boolean isAdmin(Login login) {
    return isCurrent(login)
        && accounts().rolesOf(accounts().account(login.user())).contains(Role.ADMIN);
  }

  private ServerSession open(String opener, Session bare, Map<String, String> configuration) {
    ServerSession session = new ServerSession(this, opener, configured(bare), workers);
    try {
      admit(session);
      session.prepare(configuration);
      return session;
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
  }

  private Session configured(Session session) {
    session.shareEngine(engine);
    settings.values().entrySet().stream()
        .filter(setting -> !setting.getKey().equals(Endpoint.KEY_STORE_PASSWORD.key()))
        .forEach(
            setting -> session.configure(setting.getKey(), setting.getValue(), Notices.IGNORED));
    return session;
  }

  private void expire() {
    Duration idleSession = settings.get(ServerSettings.IDLE_SESSION);
    Duration idleOperation = settings.get(ServerSettings.IDLE_OPERATION);
    operations.values().stream()
        .filter(operation -> operation.isDone() && exceeds(operation.idleTime(), idleOperation))
        .forEach(Operation::close);
    sessions.values().stream()
        .filter(session -> exceeds(session.idleTime(), idleSession))
        .forEach(ServerSession::close);
  }

  private static boolean exceeds(Duration time, Duration limit) {
    return !limit.isZero() && time.compareTo(limit) > 0;
  }
}
