package dev.skep.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs Skep's own SQL test files: all, or the files and folders in {@code -Dskep.sql.files}. */
@Execution(ExecutionMode.CONCURRENT)
class SqlFilesTest {
  private static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();

  @TestFactory
  List<DynamicTest> files() throws IOException {
    Path root = RESOURCES.resolve("sql");
    List<DynamicTest> tests = new ArrayList<>();
    for (String name : System.getProperty("skep.sql.files", "").split(",")) {
      for (SqlTestFile file : SqlTestFile.find(root.resolve(name))) {
        tests.add(dynamicTest(root.relativize(file.path()).toString(), () -> run(file)));
      }
    }
    return tests;
  }

  private static void run(SqlTestFile file) throws IOException {
    try (TestWarehouse warehouse = TestWarehouse.create()) {
      warehouse.session().setVariable("data", RESOURCES.resolve("data").toString());
      List<String> problems = file.run(warehouse);
      assertThat(problems).withFailMessage(() -> String.join("\n", problems)).isEmpty();
    }
  }
}
