package dev.skep.catalog.access;

/** What a grant allows: the privileges of Hive's legacy and SQL-standard modes together. */
public enum Privilege {
  ALL,
  ALTER,
  CREATE,
  DELETE,
  DROP,
  INDEX,
  INSERT,
  LOCK,
  SELECT,
  SHOW_DATABASE,
  UPDATE;

  /** In the legacy mode, UPDATE is the privilege to change a table's data in any way. */
  public boolean implies(Privilege other) {
    return this == other || this == ALL || (this == UPDATE && (other == INSERT || other == DELETE));
  }
}
