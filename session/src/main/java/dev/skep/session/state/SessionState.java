package dev.skep.session.state;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.Notices;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import dev.skep.session.access.Identity;
import dev.skep.session.access.Login;
import dev.skep.session.access.RoleChoice;
import dev.skep.session.config.Configuration;
import dev.skep.session.engine.EngineChoice;
import dev.skep.storage.commit.Warehouse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a session keeps from one statement to the next. */
public final class SessionState implements AutoCloseable {
  private final Environment environment;
  private final @Nullable Login login;
  private final Configuration configuration;

  private final EngineChoice choice;
  private final Resources resources = new Resources();
  private final Set<String> noticed = ConcurrentHashMap.newKeySet();
  private final Map<Class<?>, Object> parts = new LinkedHashMap<>();
  private final List<Thread> openers = new ArrayList<>();
  private volatile Notices listener = Notices.IGNORED;
  private volatile String currentDatabase = "default";

  public SessionState(Environment environment, @Nullable Login login) {
    this.environment = environment;
    this.login = login;

    configuration =
        new Configuration(
            environment.variables(),
            Map.of(
                "user.name", environment.user(),
                "user.dir", environment.workingDirectory().toString(),
                "user.timezone", environment.clock().getZone().getId()));
    choice = new EngineChoice(configuration, environment);
    parts.put(EngineChoice.class, choice);
  }

  public Environment environment() {
    return environment;
  }

  public boolean isLoggedIn() {
    return login != null;
  }

  /** Who the user is at this moment, which also decides what the configuration lets them do. */
  public Identity identify() {
    if (login == null) {
      return Identity.ofOwner(environment.user());
    }
    Identity identity =
        Identity.of(login, part(RoleChoice.class, RoleChoice::new), warehouse().catalog());
    configuration.restrict(!identity.isAdmin());
    return identity;
  }

  public Configuration configuration() {
    return configuration;
  }

  Resources resources() {
    return resources;
  }

  public String currentDatabase() {
    return currentDatabase;
  }

  void useDatabase(String name) {
    currentDatabase = name;
  }

  /** Says who gets the notices from now on. */
  public void noticeTo(Notices client) {
    listener = client;
  }

  /** Passes on each message only the first time that the session has it. */
  void notice(String message) {
    if (noticed.add(message)) {
      listener.notice(configuration.secrets().redact(message));
    }
  }

  public synchronized Warehouse warehouse() {
    if (parts.get(Warehouse.class) instanceof Warehouse earlier && earlier.isOutdated()) {
      parts.remove(Warehouse.class);
      openers.forEach(Uninterruptibles::joinUninterruptibly);
      earlier.close();
    }
    return part(
        Warehouse.class,
        () -> Warehouse.open(environment.site(), configuration::settings, this::notice));
  }

  public EngineChoice engine() {
    return choice;
  }

  public void openInBackground() {
    inBackground(choice::local);
    Warehouse warehouse = warehouse();
    inBackground(() -> warehouse.catalog().databaseNames());
  }

  /** A failure is dropped: the first statement that needs the part tries again and reports it. */
  private void inBackground(Runnable opening) {
    openers.add(
        Thread.ofPlatform()
            .daemon()
            .name("skep-open")
            .uncaughtExceptionHandler((_, _) -> {})
            .start(opening));
  }

  public synchronized <T> T part(Class<T> type, Supplier<? extends T> create) {
    // Not computeIfAbsent: creating one part may ask for another.
    if (!parts.containsKey(type)) {
      parts.put(type, create.get());
    }
    return type.cast(Objects.requireNonNull(parts.get(type)));
  }

  /** Closes the newest part first, since it may use the older ones. */
  @Override
  public synchronized void close() {
    openers.forEach(Uninterruptibles::joinUninterruptibly);
    Exception failure = null;
    for (Object part : List.copyOf(parts.values()).reversed()) {
      try {
        if (part instanceof AutoCloseable closeable) {
          closeable.close();
        }
      } catch (Exception e) {
        failure = e;
      }
    }
    parts.clear();
    if (failure != null) {
      throw Failures.of(failure);
    }
  }
}
