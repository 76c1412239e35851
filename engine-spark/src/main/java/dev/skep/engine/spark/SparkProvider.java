package dev.skep.engine.spark;

import dev.skep.core.setting.Settings;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineProvider;
import java.nio.file.Path;

/** Offers Spark to sessions. */
public final class SparkProvider implements EngineProvider {
  @Override
  public Engine open(Settings settings, Path scratch) {
    return new SparkEngine();
  }
}
