package dev.skep.session;

import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EnginePool;
import dev.skep.session.engine.LocalEngine;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One local engine, and so one memory budget, for many sessions. Close it after them. */
public final class SharedEngine implements AutoCloseable {
  private final Path scratch;
  private final Settings settings;
  private @Nullable EnginePool pool;

  /** Opens nothing yet. The budget is the {@code skep.memory} of these settings. */
  public SharedEngine(Environment environment, Settings settings) {
    scratch = LocalEngine.spillFolder(environment);
    this.settings = settings;
  }

  synchronized Engine open() {
    if (pool == null) {
      pool = LocalEngine.provider().pool(settings, scratch);
    }
    return pool.open();
  }

  @Override
  public synchronized void close() {
    if (pool != null) {
      pool.close();
    }
  }
}
