package dev.skep.engine.duckdb;

import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EnginePool;
import dev.skep.planner.engine.EngineProvider;
import java.nio.file.Path;

/** Offers DuckDB to sessions. */
public final class DuckDbProvider implements EngineProvider {
  @Override
  public Engine open(Settings settings, Path scratch) {
    return new DuckDbEngine(settings, scratch);
  }

  @Override
  public EnginePool pool(Settings settings, Path scratch) {
    DuckDbEngine first = new DuckDbEngine(settings, scratch);
    return new EnginePool() {
      @Override
      public Engine open() {
        return new DuckDbEngine(first);
      }

      @Override
      public void close() {
        first.close();
      }
    };
  }
}
