package dev.skep.testing.ddl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The layouts hold paths and times, which differ on each run of Hive, so they are checked in part.
 */
@ExtendWith(SkepExtension.class)
class DescribeTest {
  private static List<String> unpadded(TestWarehouse warehouse, String statement) {
    return warehouse.query(statement).stream()
        .map(row -> row.replaceAll(" *\t *", "|").strip())
        .toList();
  }

  @Test
  void formattedHasHivesSections(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE t (a INT CONSTRAINT needed NOT NULL, b STRING) COMMENT 'note' PARTITIONED BY (p INT)
        CLUSTERED BY (a) SORTED BY (b DESC) INTO 4 BUCKETS ROW FORMAT DELIMITED FIELDS TERMINATED BY '\\002';
        ALTER TABLE t SET OWNER ROLE analysts""");
    assertThat(unpadded(warehouse, "DESCRIBE FORMATTED t"))
        .startsWith(
            "# col_name|data_type|comment",
            "a|int|",
            "b|string|",
            "||",
            "# Partition Information||")
        .containsSubsequence(
            "# Detailed Table Information||",
            "Database:|default|",
            "OwnerType:|ROLE|",
            "Owner:|analysts|",
            "Table Type:|MANAGED_TABLE|",
            "Table Parameters:||",
            "|comment|note",
            "# Storage Information||",
            "Num Buckets:|4|",
            "Bucket Columns:|[a]|",
            "Sort Columns:|[Order(col:b, order:0)]|",
            "Storage Desc Params:||",
            "|field.delim|\\u0002",
            "# Not Null Constraints||",
            "Constraint Name:|needed|",
            "Column Name:|a|");
  }

  @Test
  void extendedPrintsTheMetastoresObject(TestWarehouse warehouse) {
    warehouse.execute(
        "CREATE TABLE t (a INT) PARTITIONED BY (p INT); ALTER TABLE t ADD PARTITION (p=1)");
    assertThat(unpadded(warehouse, "DESCRIBE EXTENDED t").getLast())
        .startsWith("Detailed Table Information|Table(tableName:t, dbName:default, ")
        .contains("cols:[FieldSchema(name:a, type:int, comment:null)]", "tableType:MANAGED_TABLE");
    assertThat(unpadded(warehouse, "DESCRIBE EXTENDED t PARTITION (p=1)").getLast())
        .startsWith(
            "Detailed Partition Information|Partition(values:[1], dbName:default, tableName:t, ");
  }

  @Test
  void analysedColumnsHaveHivesFigures(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE t (n INT, s STRING); INSERT INTO t VALUES (3, 'abc'), (-1, 'abc'), (3, NULL), (NULL, 'z');
        ANALYZE TABLE t COMPUTE STATISTICS FOR COLUMNS""");
    assertThat(unpadded(warehouse, "DESCRIBE FORMATTED t n"))
        .contains("min|-1", "max|3", "num_nulls|1", "distinct_count|2", "max_col_len|");
    assertThat(unpadded(warehouse, "DESCRIBE FORMATTED t s"))
        .contains("min|", "distinct_count|2", "avg_col_len|1.75", "max_col_len|3");
    warehouse.execute("ALTER TABLE t UPDATE STATISTICS FOR COLUMN n SET ('numDVs'='9')");
    assertThat(unpadded(warehouse, "DESCRIBE FORMATTED t n")).contains("distinct_count|9");
  }

  @Test
  void aRowCountIsShownOnlyUntilTheFilesChange(TestWarehouse warehouse) {
    warehouse.execute(
        "CREATE TABLE t (a INT); INSERT INTO t VALUES (1), (2); ANALYZE TABLE t COMPUTE STATISTICS");
    assertThat(unpadded(warehouse, "DESCRIBE FORMATTED t"))
        .contains("|numRows|2", "|numFiles|1", "|totalSize|4");
    assertThat(unpadded(warehouse, "SHOW TABLE EXTENDED LIKE 't'"))
        .contains("columns:struct columns { i32 a}", "totalFileSize:4");
    warehouse.execute("INSERT INTO t VALUES (3)");
    assertThat(unpadded(warehouse, "DESCRIBE FORMATTED t"))
        .contains("|numFiles|2")
        .noneMatch(row -> row.contains("numRows"));
  }
}
