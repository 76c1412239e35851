package dev.skep.server;

import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;

/** Starts a service whose code is in a {@link dev.skep.core.part.Part}. */
public interface ServiceProvider {
  /** The service is accepting connections when this returns. */
  Service start(Environment environment, Settings settings);
}
