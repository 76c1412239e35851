package dev.skep.integration.postgres;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.jdbc.JdbcCatalog;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import org.junit.jupiter.api.io.TempDir;

class SqliteCatalogTest extends CatalogContract {
  @TempDir Path folder;

  @Override
  Catalog open() {
    return JdbcCatalog.sqlite(file(), Clock.systemUTC());
  }

  @Override
  Connection connect() throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + file().toUri());
  }

  @Override
  String statementSettingVersion(int version) {
    return "PRAGMA user_version = " + version;
  }

  private Path file() {
    return folder.resolve("odd name?x=1#%41/catalog.db");
  }
}
