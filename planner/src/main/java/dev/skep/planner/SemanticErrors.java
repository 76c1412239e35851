package dev.skep.planner;

import static dev.skep.core.error.ErrorCode.semantic;

import dev.skep.core.error.ErrorCode;

/**
 * What can be wrong with a query that parses. Numbers, and the words that clients match on, are
 * Hive's.
 */
public final class SemanticErrors {
  public static final ErrorCode QUALIFIED_COLUMN_NOT_FOUND =
      semantic("QUALIFIED_COLUMN_NOT_FOUND", 10002, "Invalid column reference '%s'");
  public static final ErrorCode COLUMN_NOT_FOUND =
      semantic("COLUMN_NOT_FOUND", 10004, "Invalid table alias or column reference '%s'");
  public static final ErrorCode ALIAS_OUT_OF_REACH =
      semantic(
          "ALIAS_OUT_OF_REACH",
          10004,
          "Invalid table alias or column reference '%s': %s cannot use an alias of the select list, so repeat its expression");
  public static final ErrorCode AMBIGUOUS_COLUMN =
      semantic(
          "AMBIGUOUS_COLUMN",
          10007,
          "Ambiguous column reference '%s': more than one column has this name");
  public static final ErrorCode AMBIGUOUS_ALIAS =
      semantic("AMBIGUOUS_ALIAS", 10008, "Ambiguous table alias '%s'");
  public static final ErrorCode ALIAS_NOT_FOUND =
      semantic("ALIAS_NOT_FOUND", 10009, "Invalid table alias '%s'");
  public static final ErrorCode FUNCTION_NOT_FOUND =
      semantic("FUNCTION_NOT_FOUND", 10011, "Invalid function %s");
  public static final ErrorCode WRONG_ARGUMENTS =
      semantic("WRONG_ARGUMENTS", 10014, "Wrong arguments: %s");
  public static final ErrorCode WRONG_ARGUMENT_COUNT =
      semantic("WRONG_ARGUMENT_COUNT", 10015, "Arguments length mismatch: %s takes %s");
  public static final ErrorCode TYPE_MISMATCH =
      semantic("TYPE_MISMATCH", 10016, "Argument type mismatch: %s");
  public static final ErrorCode NOT_GROUPED =
      semantic("NOT_GROUPED", 10025, "Expression not in GROUP BY key '%s'");
  public static final ErrorCode GROUPED_BY_NUMBER =
      semantic(
          "GROUPED_BY_NUMBER",
          10025,
          "Expression not in GROUP BY key '%s'. A number in GROUP BY is a constant, unless you SET %s=true");
  public static final ErrorCode NOT_A_STRUCT =
      semantic(
          "NOT_A_STRUCT", 10042, "The . operator needs a struct or an array of structs, not %s");
  public static final ErrorCode FIELD_NOT_FOUND =
      semantic("FIELD_NOT_FOUND", "No field '%s' in %s");
  public static final ErrorCode TARGET_MISMATCH =
      semantic(
          "TARGET_MISMATCH",
          10044,
          "Cannot insert into target table because column number/types are different: %s");
  public static final ErrorCode DUPLICATE_COLUMN =
      semantic("DUPLICATE_COLUMN", 10074, "Column alias already exists: %s");
  public static final ErrorCode MISPLACED_TABLE_FUNCTION =
      semantic(
          "MISPLACED_TABLE_FUNCTION",
          10081,
          "The table function %s must be the only item of a plain SELECT, or stand in a LATERAL VIEW");
  public static final ErrorCode ALIAS_COUNT =
      semantic("ALIAS_COUNT", 10083, "There are %s aliases for %s columns");
  public static final ErrorCode DUPLICATE_TARGET =
      semantic("DUPLICATE_TARGET", 10087, "The same output cannot be present multiple times: %s");
  public static final ErrorCode TARGET_IS_VIEW =
      semantic(
          "TARGET_IS_VIEW", 10090, "A view cannot be used as target table for LOAD or INSERT: %s");
  public static final ErrorCode INVALID_PARTITION =
      semantic("INVALID_PARTITION", 10098, "Invalid partition specification: %s");
  public static final ErrorCode DYNAMIC_ABOVE_STATIC =
      semantic(
          "DYNAMIC_ABOVE_STATIC",
          10094,
          "A dynamic partition cannot be the parent of a static partition");
  public static final ErrorCode DYNAMIC_DISABLED =
      semantic(
          "DYNAMIC_DISABLED",
          10095,
          "Dynamic partitions are disabled. Give each column a value, or SET %s=true");
  public static final ErrorCode DYNAMIC_STRICT =
      semantic(
          "DYNAMIC_STRICT",
          10096,
          "Dynamic partition strict mode requires at least one static partition column. To turn this off, SET %s=nonstrict");
  public static final ErrorCode MISPLACED_AGGREGATE =
      semantic(
          "MISPLACED_AGGREGATE", 10128, "The aggregate or window function %s is not allowed here");
  public static final ErrorCode INVALID_GROUP_POSITION =
      semantic(
          "INVALID_GROUP_POSITION",
          10220,
          "Invalid position alias %s in GROUP BY: the select list has %s columns");
  public static final ErrorCode INVALID_ORDER_POSITION =
      semantic(
          "INVALID_ORDER_POSITION",
          10221,
          "Invalid position alias %s in ORDER BY: the select list has %s columns");
  public static final ErrorCode MISSING_OVER =
      semantic("MISSING_OVER", 10247, "Missing over clause for function %s");
  public static final ErrorCode NULL_TREATMENT =
      semantic(
          "NULL_TREATMENT",
          10426,
          "Function %s does not support null treatment: only first_value and last_value do");
  public static final ErrorCode INVALID_SUBQUERY =
      semantic("INVALID_SUBQUERY", 10250, "Invalid subquery: %s");
  public static final ErrorCode INVALID_LITERAL =
      semantic("INVALID_LITERAL", "'%s' is not a valid %s");
  public static final ErrorCode INVALID_WINDOW = semantic("INVALID_WINDOW", "Invalid window: %s");
  public static final ErrorCode INVALID_CLAUSE = semantic("INVALID_CLAUSE", "%s");
  public static final ErrorCode SET_OPERATION_MISMATCH =
      semantic("SET_OPERATION_MISMATCH", "Schema of both sides of %s should match: %s");
  public static final ErrorCode RECURSIVE_DEFINITION =
      semantic("RECURSIVE_DEFINITION", "Recursive %s detected");
  public static final ErrorCode BROKEN_VIEW =
      semantic("BROKEN_VIEW", "%s in definition of VIEW %s");
  public static final ErrorCode NOT_CONSTANT =
      semantic("NOT_CONSTANT", "A constant is needed here");
  public static final ErrorCode CONSTRAINT_VIOLATED =
      ErrorCode.execution("CONSTRAINT_VIOLATED", "A row violates the constraint %s of %s");

  private SemanticErrors() {}
}
