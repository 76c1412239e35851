package dev.skep.testing.ddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SkepExtension.class)
class ShowCreateTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE t (a INT)",
        """
        CREATE EXTERNAL TABLE t (`a``b` STRUCT<`from`:INT, c:MAP<STRING,CHAR(3)>> COMMENT 'it\\'s; \\\\ \\n 中')
        COMMENT '${x' PARTITIONED BY (p DATE COMMENT 'day')
        ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' ESCAPED BY '\\\\' COLLECTION ITEMS TERMINATED BY '\\002'
        NULL DEFINED AS '' LOCATION '/some where/t' TBLPROPERTIES ('k\\'' = '\\\\%')""",
        """
        CREATE TABLE t (a INT NOT NULL, b STRING DEFAULT 'x' COMMENT 'c', c INT CHECK (c > a) DISABLE,
          PRIMARY KEY (a) DISABLE NORELY, FOREIGN KEY (c) REFERENCES t (a) DISABLE, CHECK (b <> ''))
        CLUSTERED BY (a, b) SORTED BY (c DESC) INTO 4 BUCKETS
        SKEWED BY (a, b) ON ((1, 'x'), (2, 'y')) STORED AS DIRECTORIES STORED AS ORC""",
        "CREATE TABLE t (a DECIMAL(9,2), b UNIONTYPE<INT,STRING>) SKEWED BY (a) ON (1, 2) STORED AS AVRO",
        "CREATE TEMPORARY TABLE t (a TIMESTAMP WITH LOCAL TIME ZONE) LOCATION '/t'"
      })
  void theTextOfATableReplaysToAnEqualTable(String create, TestWarehouse warehouse) {
    warehouse.pinClock(Instant.parse("2024-01-02T03:04:05Z"));
    warehouse.execute("SET hive.variable.substitute=false; " + create);
    List<String> before = warehouse.query("DESCRIBE FORMATTED t");
    String text = String.join("\n", warehouse.query("SHOW CREATE TABLE t"));
    warehouse.execute("DROP TABLE t; " + text);
    assertThat(warehouse.query("DESCRIBE FORMATTED t")).isEqualTo(before);
  }

  @Test
  void theTextOfAViewReplaysInAnotherDatabase(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE t AS SELECT 1 AS a, 'x' AS b;
        CREATE VIEW v (n COMMENT 'number', p) COMMENT 'all' PARTITIONED ON (p) AS SELECT * FROM t""");
    List<String> before = warehouse.query("DESCRIBE v");
    String text = String.join("\n", warehouse.query("SHOW CREATE TABLE v"));
    warehouse.execute("DROP VIEW v; CREATE DATABASE other; USE other; " + text);
    assertThat(warehouse.query("DESCRIBE default.v")).isEqualTo(before);
    assertThat(warehouse.query("SELECT * FROM default.v")).containsExactly("1\tx");
  }

  @Test
  void aPlainTableIsSpelledAsInHive(TestWarehouse warehouse) {
    warehouse.pinClock(Instant.ofEpochSecond(1000));
    warehouse.execute(
        """
        CREATE EXTERNAL TABLE t (a INT COMMENT 'x', b STRUCT<c:INT, d:STRING>) PARTITIONED BY (p STRING)
        ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\t' LOCATION '/t'""");
    assertThat(warehouse.query("SHOW CREATE TABLE t"))
        .containsExactly(
            "CREATE EXTERNAL TABLE `t`(",
            "  `a` int COMMENT 'x', ",
            "  `b` struct<`c`:int, `d`:string>)",
            "PARTITIONED BY ( ",
            "  `p` string)",
            "ROW FORMAT SERDE ",
            "  'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' ",
            "WITH SERDEPROPERTIES ( ",
            "  'field.delim'='\\t', ",
            "  'serialization.format'='\\t') ",
            "STORED AS INPUTFORMAT ",
            "  'org.apache.hadoop.mapred.TextInputFormat' ",
            "OUTPUTFORMAT ",
            "  'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'",
            "LOCATION",
            "  'skep:/t'",
            "TBLPROPERTIES (",
            "  'bucketing_version'='2', ",
            "  'transient_lastDdlTime'='1000')");
  }
}
