package dev.skep.hive.udf;

import dev.skep.core.setting.Settings;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.MapredContext;

/** Shows a session's settings to users' code, in Hadoop's form. */
final class JobSettings {
  private JobSettings() {}

  static Configuration of(Settings settings, UserClass user) {
    Configuration configuration = new Configuration(false);
    configuration.setClassLoader(user.type().getClassLoader());
    settings.values().forEach(configuration::set);
    return configuration;
  }

  /** Hadoop's job classes are slow to load, so only a class that has its own method is called. */
  static void configure(UserClass user, Settings settings, Consumer<MapredContext> configure)
      throws NoSuchMethodException {
    Class<?> declaring =
        user.type().getMethod("configure", MapredContext.class).getDeclaringClass();
    if (!declaring.getName().startsWith("org.apache.hadoop.hive.")) {
      configure.accept(MapredContext.createDummy(of(settings, user)));
    }
  }
}
