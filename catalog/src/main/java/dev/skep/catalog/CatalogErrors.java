package dev.skep.catalog;

import dev.skep.core.error.ErrorCode;

/** The failures that all catalogs share. Those of a missing or taken name take the name. */
public final class CatalogErrors {
  public static final ErrorCode DATABASE_NOT_FOUND =
      ErrorCode.semantic("DATABASE_NOT_FOUND", 10072, "Database does not exist: %s");
  public static final ErrorCode DATABASE_EXISTS =
      ErrorCode.semantic("DATABASE_EXISTS", 10242, "Database %s already exists");
  public static final ErrorCode DATABASE_NOT_EMPTY =
      ErrorCode.execution(
          "DATABASE_NOT_EMPTY", "Database %s is not empty. One or more tables exist.");
  public static final ErrorCode TABLE_NOT_FOUND =
      ErrorCode.semantic("TABLE_NOT_FOUND", 10001, "Table not found %s").withSqlState("42S02");
  public static final ErrorCode TABLE_OFFLINE =
      ErrorCode.semantic("TABLE_OFFLINE", 10113, "Query against an offline table or partition %s");
  public static final ErrorCode TABLE_EXISTS =
      ErrorCode.semantic("TABLE_EXISTS", 10073, "Table already exists: %s").withSqlState("42S02");
  public static final ErrorCode PARTITION_NOT_FOUND =
      ErrorCode.semantic("PARTITION_NOT_FOUND", 10006, "Partition not found %s");
  public static final ErrorCode PARTITION_EXISTS =
      ErrorCode.semantic("PARTITION_EXISTS", 10118, "Partition already exists: %s");
  public static final ErrorCode STORED_FUNCTION_NOT_FOUND =
      ErrorCode.semantic("STORED_FUNCTION_NOT_FOUND", 10011, "Invalid function %s");
  public static final ErrorCode STORED_FUNCTION_EXISTS =
      ErrorCode.execution("STORED_FUNCTION_EXISTS", "Function %s already exists");

  /** Takes the catalog and the reason. The caller must undo nothing: its change may be in force. */
  public static final ErrorCode COMMIT_OUTCOME_UNKNOWN =
      ErrorCode.execution(
              "COMMIT_OUTCOME_UNKNOWN",
              "The statement has taken effect either wholly or not at all, so look before you run it again. The catalog %s did not answer its commit: %s")
          .withSqlState("08007");

  /** Takes the catalog. */
  public static final ErrorCode LOCKS_LOST =
      ErrorCode.execution(
          "LOCKS_LOST",
          "The connection to the catalog %s broke, and this session's locks went with it. Run the statement again, in a new session if this one had temporary tables or used LOCK.");

  private CatalogErrors() {}
}
