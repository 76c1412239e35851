package dev.skep.integration.spark;

import dev.skep.integration.support.Skep;
import dev.skep.integration.support.SparkCluster;
import dev.skep.testing.SqlTestFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs Skep's own SQL test files on Spark: all, or the files and folders in {@code
 * -Dskep.sql.files}. With {@code -Dskep.spark.workers=2} they run on a standalone cluster.
 */
class SqlFilesOnSparkTest {
  private static final Path RESOURCES = Skep.root().resolve("testing/src/test/resources");

  @TestFactory
  Stream<DynamicTest> files(@TempDir Path folder) throws IOException {
    List<SqlTestFile> files = new ArrayList<>();
    for (String name : System.getProperty("skep.sql.files", "").split(",")) {
      files.addAll(SqlTestFile.find(RESOURCES.resolve("sql").resolve(name)));
    }
    Optional<SparkCluster> cluster =
        Optional.ofNullable(Integer.getInteger("skep.spark.workers"))
            .map(workers -> new SparkCluster(folder, workers));
    Map<String, String> settings = cluster.map(SparkCluster::settings).orElse(OnSpark.LOCAL);
    return files.stream()
        .map(file -> OnSpark.test(file, settings, Map.of("data", RESOURCES.resolve("data"))))
        .onClose(() -> cluster.ifPresent(SparkCluster::close));
  }
}
