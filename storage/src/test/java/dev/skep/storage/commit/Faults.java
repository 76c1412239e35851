package dev.skep.storage.commit;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Catalog;
import dev.skep.storage.fs.FileErrors;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Wraps a file system and a catalog so that the nth change to either goes wrong. */
final class Faults {
  /** How it goes wrong. */
  enum Kind {
    /** The process dies: that change and all later ones never happen. */
    CRASH,
    /** That one change fails, as on a full disk. */
    FAILURE,
    /** That one change happens, but is reported as failed. */
    LOST_REPLY,
    /** Nothing fails, but the disk says that it is nearly full. */
    NEARLY_FULL
  }

  /** Stands for the death of the process, which no code may get past. */
  static final class Crash extends Error {
    private static final long serialVersionUID = 1;
  }

  private static final Set<String> CHANGES =
      Set.of("create", "createFolder", "rename", "delete", "sync", "apply");

  private final Kind kind;
  private final AtomicInteger stepsLeft;

  Faults(Kind kind, int steps) {
    this.kind = kind;
    stepsLeft = new AtomicInteger(steps);
  }

  static Faults none() {
    return new Faults(Kind.CRASH, Integer.MAX_VALUE);
  }

  static Faults nearlyFullDisk() {
    return new Faults(Kind.NEARLY_FULL, Integer.MAX_VALUE);
  }

  boolean struck() {
    return stepsLeft.get() < 0;
  }

  /** The wrapper never closes the real one, and never waits for the disk. */
  <T> T around(Class<T> type, T real) {
    InvocationHandler handler =
        (proxy, method, arguments) -> {
          if (method.getName().equals("isNearlyFull")) {
            return kind == Kind.NEARLY_FULL;
          }
          return method.isDefault()
              ? InvocationHandler.invokeDefault(proxy, method, arguments)
              : call(real, method, arguments);
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private @Nullable Object call(Object real, Method method, Object[] arguments) throws Throwable {
    boolean strikes = CHANGES.contains(method.getName()) && stepsLeft.decrementAndGet() == -1;
    if (kind == Kind.CRASH && struck()) {
      throw new Crash();
    }
    Object result = strikes && kind == Kind.FAILURE ? null : forward(real, method, arguments);
    if (strikes) {
      IOException failure = new IOException("No space left on device");
      throw real instanceof Catalog ? FileErrors.of(failure) : failure;
    }
    return result;
  }

  private static @Nullable Object forward(Object real, Method method, Object[] arguments)
      throws Throwable {
    try {
      return switch (method.getName()) {
        case "close", "sync" -> null;
        case "apply" -> method.invoke(real, arguments[0], Catalog.Durability.DEFERRED);
        default -> method.invoke(real, arguments);
      };
    } catch (InvocationTargetException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
