package dev.skep.integration.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.skep.core.Notices;
import dev.skep.integration.support.Spark;
import dev.skep.testing.SqlTestFile;
import dev.skep.testing.TestWarehouse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;

/** Warehouses whose statements run on Spark. */
final class OnSpark {
  static final Map<String, String> LOCAL =
      Map.of("hive.execution.engine", "spark", "spark.master", "local[2]");

  private OnSpark() {}

  static TestWarehouse warehouse(Map<String, String> settings) {
    Spark.home();
    TestWarehouse warehouse = TestWarehouse.create();
    settings.forEach((key, value) -> warehouse.session().configure(key, value, Notices.IGNORED));
    return warehouse;
  }

  /** Runs a SQL test file in a new warehouse. */
  static DynamicTest test(
      SqlTestFile file, Map<String, String> settings, Map<String, Path> variables) {
    return dynamicTest(
        file.path().getParent().getFileName() + "/" + file.path().getFileName(),
        () -> {
          try (TestWarehouse warehouse = warehouse(settings)) {
            variables.forEach(
                (name, path) -> warehouse.session().setVariable(name, path.toString()));
            List<String> problems = file.run(warehouse);
            assertThat(problems).withFailMessage(() -> String.join("\n", problems)).isEmpty();
          }
        });
  }
}
