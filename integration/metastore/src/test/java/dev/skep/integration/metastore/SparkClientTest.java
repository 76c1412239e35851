package dev.skep.integration.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark SQL, with the client of Hive 2.3 that it brings, against Skep's metastore service. */
class SparkClientTest {
  @Test
  void sparkAndSkepShareTheirTables(@TempDir Path folder) {
    Skep skep = new Skep(folder.resolve("home"));
    skep.sql(
        """
        CREATE DATABASE shop;
        CREATE TABLE shop.orders (id INT, total DECIMAL(6,2), tags ARRAY<STRING>)
          PARTITIONED BY (dt STRING, hr INT) STORED AS ORC;
        INSERT INTO shop.orders PARTITION (dt, hr) VALUES
          (1, 1.5, array('a'), '2024-01-01', 9), (2, 2.5, array('b'), '2024-01-01', 10),
          (3, 4.0, array('c', 'd'), '2024-01-02', 11);
        CREATE VIEW shop.large AS SELECT id FROM shop.orders WHERE total > 3
        """);
    int port = Loopback.freePort();
    try (Child service =
        Child.start(skep.command("--service", "metastore", "-p", Integer.toString(port)))) {
      service.awaitPort(port);

      assertThat(
              spark(
                  folder,
                  port,
                  "SHOW PARTITIONS shop.orders PARTITION (dt = '2024-01-01')",
                  "SELECT * FROM shop.orders WHERE hr >= 10 AND dt LIKE '2024%' ORDER BY id",
                  "SELECT * FROM shop.large",
                  "CREATE DATABASE lab",
                  "CREATE TABLE lab.t (n INT) PARTITIONED BY (p DATE) STORED AS TEXTFILE",
                  "INSERT INTO lab.t PARTITION (p = '2024-03-01') VALUES (1)",
                  "INSERT INTO lab.t PARTITION (p = '2024-03-02') VALUES (2)",
                  "ALTER TABLE lab.t DROP PARTITION (p = '2024-03-01')",
                  "ALTER TABLE lab.t RENAME TO lab.u",
                  "SELECT n FROM lab.u WHERE p > DATE '2024-03-01'",
                  "CREATE TABLE lab.own USING parquet AS SELECT 7 AS n",
                  "CREATE TABLE lab.gone (n INT) STORED AS ORC",
                  "DROP TABLE lab.gone"))
          .containsExactly(
              "dt=2024-01-01/hr=10",
              "dt=2024-01-01/hr=9",
              "2|2.50|ArraySeq(b)|2024-01-01|10",
              "3|4.00|ArraySeq(c, d)|2024-01-02|11",
              "3",
              "2");
    }

    assertThat(skep.sql("SHOW TABLES IN lab; SELECT * FROM lab.u; SELECT * FROM lab.own"))
        .containsExactly("own", "u", "2\t2024-03-02", "7");
  }

  private static List<String> spark(Path folder, int port, String... statements) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xmx1g",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                "--add-opens=java.base/sun.util.calendar=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                "-Dspark.hadoop.hive.metastore.uris=thrift://" + Loopback.HOST + ":" + port,
                "-Dspark.hadoop.hive.exec.scratchdir=" + folder.resolve("scratch"),
                SparkSql.class.getName()));
    arguments.addAll(List.of(statements));
    ProcessBuilder command =
        Child.java(arguments.toArray(String[]::new)).directory(folder.toFile());
    command.environment().put("SPARK_LOCAL_IP", Loopback.HOST);
    return Child.run(command).lines();
  }
}
