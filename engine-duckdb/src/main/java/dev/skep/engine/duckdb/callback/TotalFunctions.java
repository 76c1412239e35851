package dev.skep.engine.duckdb.callback;

import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Casts;
import java.util.Set;

/**
 * The functions, of those that filters often call, that have an answer for every argument. DuckDB
 * moves only these down into its scans and past other filters, where they meet more rows.
 */
final class TotalFunctions {
  private static final Set<String> NAMES =
      Set.of(
          "like",
          "substr",
          "concat",
          "lower",
          "upper",
          "trim",
          "length",
          "instr",
          "get_json_object",
          "size",
          "to_date",
          "year",
          "month",
          "day",
          "abs");

  private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");

  private TotalFunctions() {}

  static boolean contains(BoundScalar function) {
    if (function.name().equals(Casts.NAME)) {
      return !function.returnType().isNested() && !function.returnType().isInterval();
    }
    return NAMES.contains(function.name())
        || (ARITHMETIC.contains(function.name()) && function.returnType().isNumeric());
  }
}
