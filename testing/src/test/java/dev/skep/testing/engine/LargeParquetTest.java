package dev.skep.testing.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.error.SkepException;
import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Tables that are large enough to go to the engine's own Parquet reader. */
@ExtendWith(SkepExtension.class)
class LargeParquetTest {
  private Path folder;

  @BeforeEach
  void createTable(TestWarehouse warehouse) {
    folder = warehouse.scratch().resolve("it's events");
    warehouse.execute(
        """
        CREATE EXTERNAL TABLE events (id INT, `a"b` STRING, filler STRING, ratio DOUBLE)
        PARTITIONED BY (day DATE) STORED AS PARQUET LOCATION "file://%s";
        INSERT INTO events PARTITION (day)
        SELECT pos, 'é\\\\x41', sha2(cast(pos AS STRING), 512), if(pos = 7, cast('NaN' AS DOUBLE), pos),
               if(pos < 4000, DATE '2024-01-01', DATE '2024-01-02')
        FROM (SELECT posexplode(split(space(9999), ' '))) numbers"""
            .formatted(folder));
  }

  @Test
  void valuesAndPartitionsAreRead(TestWarehouse warehouse) {
    assertThat(
            warehouse.query(
                "SELECT day, count(*), min(id), max(`a\"b`) FROM events GROUP BY day ORDER BY day"))
        .containsExactly("2024-01-01\t4000\t0\té\\x41", "2024-01-02\t6000\t4000\té\\x41");
    assertThat(warehouse.query("SELECT count(*) FROM events")).containsExactly("10000");
    assertThat(warehouse.query("SELECT max(id) FROM events WHERE ratio > 1e9"))
        .containsExactly("7");
  }

  @Test
  void stringsThatAreNotUtf8Survive(TestWarehouse warehouse) {
    warehouse.execute(
        "INSERT INTO events PARTITION (day = '2024-01-03') SELECT -1, substr(unhex('FFFE'), 1), '', 0");

    assertThat(warehouse.query("SELECT hex(`a\"b`) FROM events ORDER BY id LIMIT 1"))
        .containsExactly("FFFE");
  }

  @Test
  void aSmallTableBesideALargeOneKeepsItsValues(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE kinds STORED AS PARQUET AS
        SELECT 1 AS id, 'é' AS name, substr(unhex('FFFE'), 1) AS code, TIMESTAMP '9999-12-31 00:00:00' AS valid_to""");
    String join = "SELECT max(%s) FROM kinds JOIN events ON kinds.id = events.id";

    assertThat(warehouse.query(join.formatted("name"))).containsExactly("é");
    assertThat(warehouse.query(join.formatted("hex(code)"))).containsExactly("FFFE");
    assertThat(warehouse.query(join.formatted("valid_to"))).containsExactly("9999-12-31 00:00:00");
  }

  @Test
  void int96KeepsNanosecondsAndEveryYear(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE times STORED AS PARQUET AS
        SELECT id, filler, CASE id WHEN 1 THEN TIMESTAMP '1969-12-31 23:59:59.000000001'
                                   WHEN 2 THEN TIMESTAMP '2024-07-01 12:00:00.123456789' END AS seen
        FROM events""");
    String range = "SELECT min(seen), max(seen), count(seen), count(filler) FROM times";
    assertThat(warehouse.query(range))
        .containsExactly("1969-12-31 23:59:59.000000001\t2024-07-01 12:00:00.123456789\t2\t10000");

    warehouse.execute(
        "INSERT INTO times VALUES (0, '', '0001-01-01 00:00:00'), (0, '', '9999-12-31 23:59:59')");
    assertThat(warehouse.query(range))
        .containsExactly("0001-01-01 00:00:00\t9999-12-31 23:59:59\t4\t10002");
  }

  @Test
  void damageNamesTheFile(TestWarehouse warehouse) throws IOException {
    Path file = folder.resolve("day=2024-01-02/000000_0");
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, 4, 100, (byte) 0xFF);
    Files.write(file, bytes);

    assertThatThrownBy(() -> warehouse.query("SELECT sum(id) FROM events"))
        .isInstanceOf(SkepException.class)
        .hasMessageContaining("day=2024-01-02/000000_0");
  }
}
