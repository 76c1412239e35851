package dev.skep.functions.operator;

import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Syntax;

/**
 * Descriptions of what Hive lists as functions, and the planner implements with nodes of its own.
 */
enum PlannerSyntax {
  @Syntax(name = "and", doc = "TRUE if both sides are, FALSE if either is, and else NULL.")
  @Example(sql = "NULL AND false", result = "false")
  AND,

  @Syntax(name = "or", doc = "TRUE if either side is, FALSE if both are, and else NULL.")
  @Example(sql = "NULL OR true", result = "true")
  OR,

  @Syntax(name = "not", aliases = "!", doc = "The opposite truth value. NULL stays NULL.")
  @Example(sql = "NOT true", result = "false")
  NOT,

  @Syntax(name = "=", aliases = "==", doc = "Whether two values are equal. NULL if either is NULL.")
  @Example(sql = "1 = '1.0'", result = "true")
  EQUAL,

  @Syntax(name = "<>", aliases = "!=", doc = "Whether two values differ. NULL if either is NULL.")
  @Example(sql = "1 <> 2", result = "true")
  NOT_EQUAL,

  @Syntax(
      name = "<=>",
      aliases = "is_not_distinct_from",
      doc = "Whether two values are equal or both NULL. Never NULL.")
  @Example(sql = "NULL <=> NULL", result = "true")
  NOT_DISTINCT,

  @Syntax(name = "<", doc = "Whether the left value is the smaller. Strings compare byte by byte.")
  @Example(sql = "'10' < '9'", result = "true")
  LESS,

  @Syntax(name = "<=", doc = "Whether the left value is smaller or equal.")
  @Example(sql = "2 <= 2", result = "true")
  LESS_OR_EQUAL,

  @Syntax(name = ">", doc = "Whether the left value is the greater.")
  @Example(sql = "'10' > 9", result = "true")
  GREATER,

  @Syntax(name = ">=", doc = "Whether the left value is greater or equal.")
  @Example(sql = "1 >= 2", result = "false")
  GREATER_OR_EQUAL,

  @Syntax(name = "between", doc = "`x BETWEEN a AND b`: whether x is at least a and at most b.")
  @Example(sql = "3 BETWEEN 1 AND 3", result = "true")
  BETWEEN,

  @Syntax(
      name = "in",
      doc =
          "`x IN (a, b, ...)`: whether x equals one of the values. NULL if it equals none and one is NULL.")
  @Example(sql = "2 IN (1, 2)", result = "true")
  IN,

  @Syntax(name = "isnull", doc = "`x IS NULL`: whether a value is NULL.")
  @Example(sql = "isnull('')", result = "false")
  IS_NULL,

  @Syntax(name = "isnotnull", doc = "`x IS NOT NULL`: whether a value is not NULL.")
  @Example(sql = "isnotnull('')", result = "true")
  IS_NOT_NULL,

  @Syntax(name = "istrue", doc = "`x IS TRUE`: whether a value is TRUE. Never NULL.")
  @Example(sql = "NULL IS TRUE", result = "false")
  IS_TRUE,

  @Syntax(name = "isnottrue", doc = "`x IS NOT TRUE`: whether a value is FALSE or NULL.")
  @Example(sql = "NULL IS NOT TRUE", result = "true")
  IS_NOT_TRUE,

  @Syntax(name = "isfalse", doc = "`x IS FALSE`: whether a value is FALSE. Never NULL.")
  @Example(sql = "NULL IS FALSE", result = "false")
  IS_FALSE,

  @Syntax(name = "isnotfalse", doc = "`x IS NOT FALSE`: whether a value is TRUE or NULL.")
  @Example(sql = "NULL IS NOT FALSE", result = "true")
  IS_NOT_FALSE,

  @Syntax(
      name = "case",
      doc =
          "`CASE x WHEN a THEN b ... [ELSE c] END`: the result of the first branch whose value equals x.")
  @Example(sql = "CASE 2 WHEN 1 THEN 'one' WHEN 2 THEN 'two' END", result = "two")
  CASE,

  @Syntax(
      name = "when",
      doc =
          "`CASE WHEN a THEN b ... [ELSE c] END`: the result of the first branch whose condition is TRUE.")
  @Example(sql = "CASE WHEN 1 > 2 THEN 'yes' ELSE 'no' END", result = "no")
  WHEN,

  @Syntax(name = "if", doc = "The second argument if the first is TRUE, and else the third.")
  @Example(sql = "if(1 < 2, 'yes', 'no')", result = "yes")
  IF,

  @Syntax(name = "coalesce", aliases = "nvl", doc = "The first argument that is not NULL.")
  @Example(sql = "coalesce(NULL, 2, 3)", result = "2")
  COALESCE,

  @Syntax(name = "nullif", doc = "NULL if the two arguments are equal, and else the first.")
  @Example(sql = "nullif(1, 1)", result = "NULL")
  NULL_IF,

  @Syntax(
      name = "grouping",
      doc =
          "For each of its columns one bit, which is 1 if the row's grouping set leaves the column out.")
  @Example(
      sql = "grouping(x) FROM (SELECT 1 AS x) t GROUP BY ROLLUP (x) ORDER BY 1",
      result = "0\n1")
  GROUPING
}
