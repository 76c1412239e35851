package dev.skep.integration.metastore;

import dev.skep.integration.support.Loopback;
import java.io.IOException;
import org.apache.spark.sql.SparkSession;

/** Runs its arguments in a local Spark with Hive support, and prints their rows. */
final class SparkSql {
  private SparkSql() {}

  public static void main(String[] statements) throws IOException {
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.driver.host", Loopback.HOST)
            .config("spark.ui.enabled", false)
            .config("spark.sql.shuffle.partitions", 1)
            .enableHiveSupport()
            .getOrCreate()) {
      for (String statement : statements) {
        spark.sql(statement).collectAsList().forEach(row -> System.out.println(row.mkString("|")));
      }
    }
  }
}
