package dev.skep.integration.hadoop;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Writes the files that {@code HADOOP_CONF_DIR} and {@code HIVE_CONF_DIR} hold. */
public final class SiteFolder {
  private SiteFolder() {}

  /** Writes a file such as {@code core-site.xml}, and makes its folder if need be. */
  public static void write(Path file, Map<String, String> settings) throws IOException {
    Configuration configuration = new Configuration(false);
    settings.forEach(configuration::set);
    Files.createDirectories(file.resolveSibling(".").normalize());
    try (OutputStream out = Files.newOutputStream(file)) {
      configuration.writeXml(out);
    }
  }
}
