package dev.skep.integration.release.safety;

/** Every kind of write, as a statement on the tables of a {@link Scene}. */
enum Write {
  INSERT_ONE_FILE("INSERT INTO plain VALUES ('new')"),
  INSERT("INSERT INTO daily VALUES ('new', 'jan', 'mon'), ('newer', 'mar', 'fri')"),
  OVERWRITE("INSERT OVERWRITE TABLE daily SELECT upper(a), m, d FROM daily WHERE m = 'jan'"),
  OVERWRITE_DIRECTORY("INSERT OVERWRITE DIRECTORY '/inbox' SELECT a FROM plain"),
  MULTI_INSERT(
      "FROM plain INSERT OVERWRITE TABLE plain SELECT upper(a)"
          + " INSERT INTO daily PARTITION (m = 'mar', d = 'fri') SELECT a"),
  LOAD("LOAD DATA INPATH '/inbox' INTO TABLE plain"),
  LOAD_LOCAL_OVERWRITE("LOAD DATA LOCAL INPATH 'local.txt' OVERWRITE INTO TABLE plain"),
  CREATE_AS_SELECT("CREATE TABLE fresh AS SELECT a FROM plain"),
  RENAME("ALTER TABLE plain RENAME TO renamed"),
  RENAME_PARTITION(
      "ALTER TABLE daily PARTITION (m = 'jan', d = 'mon') RENAME TO PARTITION (m = 'mar', d = 'fri')"),
  DROP("DROP TABLE daily"),
  DROP_PARTITIONS("ALTER TABLE daily DROP PARTITION (m = 'jan')"),
  TRUNCATE("TRUNCATE TABLE plain"),
  UNDROP("UNDROP TABLE gone"),
  ARCHIVE("SET hive.archive.enabled=true; ALTER TABLE daily ARCHIVE PARTITION (m = 'jan')"),
  UNARCHIVE("SET hive.archive.enabled=true; ALTER TABLE daily UNARCHIVE PARTITION (m = 'feb')"),
  CONCATENATE("ALTER TABLE daily PARTITION (m = 'jan', d = 'mon') CONCATENATE");

  private final String sql;

  Write(String sql) {
    this.sql = sql;
  }

  String sql() {
    return sql;
  }
}
