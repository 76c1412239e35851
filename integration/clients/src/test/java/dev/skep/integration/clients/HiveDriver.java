package dev.skep.integration.clients;

import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hive's JDBC drivers, each from its standalone jar and with nothing of Skep's in sight. */
enum HiveDriver {
  VERSION_3("jdbc-3.1"),
  VERSION_4("jdbc-4");

  private final String folder;
  private @Nullable Driver driver;

  HiveDriver(String folder) {
    this.folder = folder;
  }

  /** Where the build puts a client's jars. */
  static Path jars(String client) {
    return Skep.root().resolve("integration/clients/target/clients").resolve(client);
  }

  Connection connect(String url, String user, String password) throws SQLException {
    Properties login = new Properties();
    login.setProperty("user", user);
    login.setProperty("password", password);
    return driver().connect(url, login);
  }

  private synchronized Driver driver() throws SQLException {
    if (driver == null) {
      try (Stream<Path> files = Files.list(jars(folder))) {
        List<URL> urls = new ArrayList<>();
        for (Path jar : files.toList()) {
          urls.add(jar.toUri().toURL());
        }
        driver =
            new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                .loadClass("org.apache.hive.jdbc.HiveDriver")
                .asSubclass(Driver.class)
                .getConstructor()
                .newInstance();
      } catch (IOException | ReflectiveOperationException e) {
        throw new SQLException(e);
      }
    }
    return driver;
  }
}
