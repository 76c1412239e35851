package dev.skep.integration.spark;

import static dev.skep.engine.contract.EngineFixture.types;

import dev.skep.core.setting.Settings;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.engine.contract.EngineContract;
import dev.skep.engine.contract.EngineFixture;
import dev.skep.integration.support.Spark;
import dev.skep.session.Environment;
import dev.skep.session.engine.SparkPart;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

class SparkContractTest extends EngineContract {
  private static EngineFixture engine;

  SparkContractTest() {
    super(
        engine,
        types(
            "decimal(4,2)",
            "decimal(15,2)",
            "decimal(18,18)",
            "decimal(28,0)",
            "decimal(32,4)",
            "decimal(38,6)",
            "decimal(38,0)"));
  }

  @BeforeAll
  static void open(@TempDir Path folder) {
    Spark.home();
    engine =
        new EngineFixture(
            SparkPart.provider(Environment.ofProcess()), new Settings(OnSpark.LOCAL), folder);
  }

  /** A running sum that passes 38 digits is NULL on Spark, as in Hive, even if it comes back. */
  @Override
  protected boolean sumsExactly(Type number) {
    return !(number instanceof DecimalType decimal
        && decimal.precision() == DecimalType.MAX_PRECISION);
  }
}
