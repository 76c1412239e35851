package dev.skep.planner.engine;

import dev.skep.core.setting.Settings;
import java.nio.file.Path;

/** Opens one kind of engine. It is found through {@link java.util.ServiceLoader}. */
public interface EngineProvider {
  /** Opens an engine that spills into a folder of its own below {@code scratch}, if it has to. */
  Engine open(Settings settings, Path scratch);

  /** Opens a pool. Engines whose work is done elsewhere have nothing to share. */
  default EnginePool pool(Settings settings, Path scratch) {
    return () -> open(settings, scratch);
  }
}
