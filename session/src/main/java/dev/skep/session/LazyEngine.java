package dev.skep.session;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineProvider;
import java.nio.file.Path;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A session's engine on this machine, which is opened by whichever thread first asks for it. */
final class LazyEngine implements AutoCloseable {
  private static final ErrorCode NO_ENGINE =
      ErrorCode.execution("NO_ENGINE", "No engine is on the class path. Add skep-engine-duckdb.");

  private final Path scratch;
  private volatile @Nullable Engine opened;

  LazyEngine(Path scratch) {
    this.scratch = scratch;
  }

  synchronized Engine get(Settings settings) {
    Engine engine = opened;
    if (engine == null) {
      EngineProvider provider =
          ServiceLoader.load(EngineProvider.class, EngineProvider.class.getClassLoader())
              .findFirst()
              .orElseThrow(NO_ENGINE::of);
      engine = provider.open(settings, scratch);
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
