package dev.skep.testing.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.testing.TestWarehouse;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** EXPLAIN shows what a statement will read, and changes nothing. */
class ExplainTest {
  private final TestWarehouse warehouse = TestWarehouse.create();

  @BeforeEach
  void createPartitions() {
    warehouse.execute(
        """
        CREATE TABLE facts (id INT, note STRING, amount INT) PARTITIONED BY (dt STRING);
        INSERT INTO facts PARTITION (dt) VALUES (1, 'a', 10, 'mon'), (2, 'b', 20, 'tue'), (3, 'c', 30, 'wed');
        """);
  }

  @AfterEach
  void close() {
    warehouse.close();
  }

  @Test
  void namesTheColumnsAndPartitionsThatAreRead() {
    assertThat(explain("SELECT sum(amount) FROM (SELECT * FROM facts) f WHERE dt > 'mon'"))
        .contains("| columns: amount, dt", "| partitions: dt=tue, dt=wed");
  }

  @Test
  void aConditionOnOneSideOfAJoinNarrowsTheOther() {
    assertThat(
            explain("SELECT b.id FROM facts a LEFT JOIN facts b ON a.dt = b.dt WHERE a.dt = 'tue'"))
        .filteredOn(line -> line.contains("partitions"))
        .containsExactly("| partitions: dt=tue", "| partitions: dt=tue");
  }

  @Test
  void aMultiInsertReadsOnceWhatAnyTargetNeeds() {
    List<String> plan =
        explain(
            """
        FROM facts
        INSERT OVERWRITE DIRECTORY '/a' SELECT id WHERE dt = 'mon'
        INSERT OVERWRITE DIRECTORY '/b' SELECT id WHERE dt = 'wed'
        """);
    assertThat(plan)
        .containsOnlyOnce("Scan default.facts")
        .contains("| partitions: dt=mon, dt=wed");
  }

  @Test
  void analyzeCountsRowsAndWritesNone() {
    assertThat(
            explain(
                "ANALYZE INSERT OVERWRITE TABLE facts PARTITION (dt = 'mon') SELECT id, note, amount FROM facts"))
        .contains("| rows: 3");
    assertThat(warehouse.query("SELECT count(*) FROM facts")).containsExactly("3");
  }

  @Test
  void dependenciesComeInHivesLayout() {
    assertThat(explain("DEPENDENCY SELECT id FROM facts WHERE dt = 'mon'"))
        .containsExactly(
            "{\"input_tables\":[{\"tablename\":\"default@facts\",\"tabletype\":\"MANAGED_TABLE\"}],"
                + "\"input_partitions\":[{\"partitionName\":\"default@facts@dt=mon\"}]}");
  }

  private List<String> explain(String statement) {
    return warehouse.query("EXPLAIN " + statement).stream().map(String::strip).toList();
  }
}
