package dev.skep.session.engine;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineProvider;
import dev.skep.session.Environment;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session's engine on this machine, which is opened by whichever thread first asks for it. */
public final class LocalEngine implements AutoCloseable {
  private static final ErrorCode NO_ENGINE =
      ErrorCode.execution("NO_ENGINE", "No engine is on the class path. Add skep-engine-duckdb.");

  private final Path scratch;
  private @Nullable Supplier<Engine> shared;
  private volatile @Nullable Engine opened;

  LocalEngine(Environment environment) {
    scratch = spillFolder(environment);
  }

  public static Path spillFolder(Environment environment) {
    return environment.home().resolve("spill");
  }

  public static EngineProvider provider() {
    return ServiceLoader.load(EngineProvider.class, EngineProvider.class.getClassLoader())
        .findFirst()
        .orElseThrow(NO_ENGINE::of);
  }

  synchronized void share(Supplier<Engine> engine) {
    shared = engine;
  }

  synchronized Engine get(Settings settings) {
    Engine engine = opened;
    if (engine == null) {
      engine = shared == null ? provider().open(settings, scratch) : shared.get();
      opened = engine;
    }
    return engine;
  }

  @Override
  public synchronized void close() {
    Engine engine = opened;
    opened = null;
    if (engine != null) {
      engine.close();
    }
  }
}
