package dev.skep.integration.release.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.common.io.MoreFiles;
import dev.skep.core.error.SkepException;
import dev.skep.integration.support.Skep;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A warehouse that the first release wrote must open, whole, in every later one. */
class FormatVersionTest {
  private static final Path FIXTURE =
      Skep.root().resolve("integration/release/src/test/resources/warehouse-1");

  @AutoClose private final TestWarehouse warehouse = TestWarehouse.create();
  private final Path home = warehouse.session().environment().home();

  @BeforeEach
  void unpack() throws IOException {
    Files.delete(home);
    try (FileSystem zip = FileSystems.newFileSystem(FIXTURE.resolve("warehouse.zip"))) {
      for (Path entry : Snapshot.pathsIn(zip.getPath("/home"))) {
        Files.copy(entry, home.resolveSibling(entry.toString().substring(1)));
      }
    }
  }

  @Test
  void versionOneOpensWhole() throws IOException {
    assertThat(new SqlTestFile(FIXTURE.resolve("opens.test")).run(warehouse)).isEmpty();
    assertThat(Snapshot.pathsIn(home).toString()).doesNotContain(".skep-staging");
  }

  @Test
  void newerVersionIsRefusedAndLeftUntouched() throws IOException, SQLException {
    try (Connection catalog = DriverManager.getConnection("jdbc:sqlite:" + home + "/catalog.db")) {
      catalog.createStatement().execute("PRAGMA user_version = 2");
    }
    Snapshot before = withoutLocks();

    for (String statement :
        List.of(
            "SELECT * FROM shop.interrupted",
            "CREATE TABLE t (n INT)",
            "DROP DATABASE shop CASCADE",
            "SHOW TRASH",
            "dfs -rm -r /data",
            "dfs -mkdir /new",
            "dfs -expunge -immediate")) {
      assertThatExceptionOfType(SkepException.class)
          .as(statement)
          .isThrownBy(() -> warehouse.execute(statement))
          .withMessageContainingAll("format version 2", "Use a newer release");
    }
    warehouse.session().close();
    assertThat(withoutLocks()).isEqualTo(before);
  }

  /** A statement may take its locks before it looks at the catalog. They hold no data. */
  private Snapshot withoutLocks() throws IOException {
    MoreFiles.deleteDirectoryContents(home.resolve("locks"));
    return Snapshot.of(home);
  }
}
