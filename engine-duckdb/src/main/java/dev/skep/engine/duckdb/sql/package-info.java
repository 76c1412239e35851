/**
 * DuckDB's renderings for the plan-to-SQL writer, and its own functions where they equal Hive's.
 */
@NullMarked
package dev.skep.engine.duckdb.sql;

import org.jspecify.annotations.NullMarked;
