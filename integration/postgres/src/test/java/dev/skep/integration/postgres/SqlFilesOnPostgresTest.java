package dev.skep.integration.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.skep.core.Notices;
import dev.skep.integration.support.PostgresServer;
import dev.skep.integration.support.Skep;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs Skep's own SQL test files on PostgreSQL, under a role that only owns its database: those
 * about the catalog, or the files and folders in {@code -Dskep.sql.files}.
 */
class SqlFilesOnPostgresTest {
  private static final Path RESOURCES = Skep.root().resolve("testing/src/test/resources");

  @AutoClose private static final PostgresServer SERVER = PostgresServer.start();

  @TestFactory
  List<DynamicTest> files() throws IOException, SQLException {
    String first = SERVER.newDatabase();
    try (Connection connection = DriverManager.getConnection(first);
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE ROLE plain LOGIN PASSWORD '" + SERVER.password() + "'");
      statement.execute("CREATE DATABASE warehouse OWNER plain ENCODING 'UTF8'");
    }
    String url = first.substring(0, first.lastIndexOf('/')) + "/warehouse?currentSchema=file";
    List<DynamicTest> tests = new ArrayList<>();
    for (String name : System.getProperty("skep.sql.files", "ddl,warehouse").split(",")) {
      for (SqlTestFile file : SqlTestFile.find(RESOURCES.resolve("sql").resolve(name))) {
        String own = url + tests.size();
        tests.add(dynamicTest(RESOURCES.relativize(file.path()).toString(), () -> run(file, own)));
      }
    }
    return tests;
  }

  private static void run(SqlTestFile file, String url) throws IOException {
    try (TestWarehouse warehouse = TestWarehouse.create()) {
      Map.of(
              "skep.catalog.url",
              url,
              "skep.catalog.user",
              "plain",
              "skep.catalog.password",
              SERVER.password())
          .forEach((key, value) -> warehouse.session().configure(key, value, Notices.IGNORED));
      warehouse.session().setVariable("data", RESOURCES.resolve("data").toString());
      assertThat(file.run(warehouse)).isEmpty();
    }
  }
}
