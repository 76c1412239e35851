package dev.skep.session.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.skep.catalog.Catalog;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.FunctionContext;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.session.Client;
import dev.skep.session.Environment;
import dev.skep.session.access.Identity;
import dev.skep.session.access.guard.Guard;
import dev.skep.session.access.guard.ReadChecks;
import dev.skep.session.command.Downloads;
import dev.skep.session.config.Configuration;
import dev.skep.session.config.LocalTimeZone;
import dev.skep.session.function.JarClasses;
import dev.skep.session.function.SessionDeputy;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.Command.ResourceKind;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that the code which runs one statement may use of its session. */
public final class StatementContext {
  private final SessionState session;
  private final Client client;
  private final Settings settings;
  private final Instant startTime;

  /** Null for the warehouse's owner. */
  private final @Nullable Identity login;

  private final @Nullable Guard guard;
  private final ReadChecks reads;
  private final boolean hidesCatalog;

  public StatementContext(SessionState session, Client client) {
    this.session = session;
    this.client = client;
    settings = session.configuration().settings();
    startTime = session.environment().clock().instant();
    login = session.isLoggedIn() ? session.identify() : null;
    guard = login == null || login.isAdmin() ? null : new Guard(login, this);
    reads = new ReadChecks(this);
    hidesCatalog = false;
  }

  private StatementContext(StatementContext whole) {
    session = whole.session;
    client = whole.client;
    settings = whole.settings;
    startTime = whole.startTime;
    login = whole.login;
    guard = whole.guard;
    reads = whole.reads;
    hidesCatalog = true;
  }

  /** The same, but with {@link #visibleCatalog()} for its {@link #catalog()}. */
  public StatementContext withVisibleCatalog() {
    return new StatementContext(this);
  }

  /** Whether the user is a server's, and not the warehouse's owner. */
  public boolean isLoggedIn() {
    return login != null;
  }

  public Identity identity() {
    return login == null ? session.identify() : login;
  }

  /** What checks the statement. Empty for the warehouse's owner and for admins. */
  public Optional<Guard> guard() {
    return Optional.ofNullable(guard);
  }

  public ReadChecks reads() {
    return reads;
  }

  /** The settings as they were when the statement started. */
  public Settings settings() {
    return settings;
  }

  /** The session's settings and variables, for the commands that list and change them. */
  public Configuration configuration() {
    return session.configuration();
  }

  public Environment environment() {
    return session.environment();
  }

  /** The one instant that is "now" throughout the statement. */
  public Instant startTime() {
    return startTime;
  }

  /** The zone that {@code hive.local.time.zone} names. */
  public ZoneId timeZone() {
    return LocalTimeZone.of(settings, environment().clock().getZone());
  }

  public String currentDatabase() {
    return session.currentDatabase();
  }

  /** Makes the database the current one. The caller has checked that it exists. */
  public void useDatabase(String name) {
    session.useDatabase(name);
  }

  public Warehouse warehouse() {
    return session.warehouse();
  }

  /** The catalog with the session's temporary tables. Change it only through a transaction. */
  public Catalog catalog() {
    return hidesCatalog ? visibleCatalog() : warehouse().catalog();
  }

  /** As much of the catalog as the user may know of. */
  public Catalog visibleCatalog() {
    return guard == null ? warehouse().catalog() : guard.visibleCatalog();
  }

  public FunctionContext functionContext() {
    return new FunctionContext(
        settings,
        timeZone(),
        environment().clock().getZone(),
        startTime,
        environment().user(),
        currentDatabase(),
        this::noticeOnData,
        environment().workingDirectory(),
        login == null ? null : List.copyOf(login.groups()),
        new JarClasses(this)::load);
  }

  public StorageContext storageContext() {
    return new StorageContext(
        warehouse().files(), warehouse().paths()::resolve, functionContext(), new JarClasses(this));
  }

  public EngineContext engineContext() {
    return new EngineContext(
        storageContext(),
        environment().variables(),
        resources().list(ResourceKind.FILE),
        resources().list(ResourceKind.ARCHIVE),
        SessionDeputy.classesOf(this),
        () -> SessionDeputy.of(this));
  }

  public Engine engine() {
    return session.engine();
  }

  public Resources resources() {
    return session.resources();
  }

  /**
   * The session's one object of this class, created on first use. If it is {@link AutoCloseable},
   * it is closed with the session.
   */
  public <T> T sessionState(Class<T> type, Supplier<? extends T> create) {
    return session.part(type, create);
  }

  /**
   * The file that a path of {@code ADD} or {@code source} names. With no scheme it lies on the real
   * disk; with one, such as {@code hdfs:}, wherever {@code dfs} would find it. A remote one is
   * copied to this machine.
   */
  public Path resourcePath(String written) {
    if (!written.matches("(?!file:)\\w+:/.*")) {
      return environment().localPath(written);
    }
    Location location = warehouse().paths().resolve(written);
    FileSystem files = warehouse().files();
    return files
        .localPath(location)
        .orElseGet(() -> sessionState(Downloads.class, Downloads::new).copyOf(location, files));
  }

  public Notices notices() {
    return session::notice;
  }

  private void noticeOnData(String message) {
    if (!reads.scansHiddenData()) {
      session.notice(message);
    }
  }

  /** Tells what the statement is doing, unless the client is silent. */
  public void progress(String message) {
    client.progress(message);
  }

  /** Tells how many rows the statement has committed. */
  public void wrote(long rows) {
    client.wrote(rows);
  }

  /** Starts the statement's result. The consumer takes its rows in order, a batch at a time. */
  public Consumer<Batch> startResult(List<Field> columns) {
    return client.result(columns);
  }

  /** Returns a result whose columns are all strings, as SHOW and DESCRIBE do. */
  public void returnText(
      List<String> columnNames, List<? extends List<? extends @Nullable String>> rows) {
    returnRows(
        columnNames.stream().map(name -> new Field(name, PrimitiveType.STRING)).toList(), rows);
  }

  /** Returns a result that is in memory. A cell is a value of its column's type, or a String. */
  public void returnRows(
      List<Field> fields, List<? extends List<? extends @Nullable Object>> rows) {
    Consumer<Batch> result = startResult(fields);
    for (var some : Lists.partition(rows, Batch.CAPACITY)) {
      List<HeapVector> columns =
          fields.stream().map(field -> new HeapVector(field.type(), some.size())).toList();
      for (int row = 0; row < some.size(); row++) {
        for (int column = 0; column < columns.size(); column++) {
          Object cell = some.get(row).get(column);
          columns.get(column).set(row, cell instanceof String text ? Bytes.of(text) : cell);
        }
      }
      result.accept(new Batch(columns, some.size()));
    }
  }

  /** The standard output of a command, which unlike a result has no columns and no header. */
  public OutputStream output() {
    return client.output();
  }

  public OutputStream errorOutput() {
    return client.errorOutput();
  }

  /** Writes a line to {@link #output()}. */
  public void println(String line) {
    try {
      output().write((line + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
