/** Hive's values as they lie in DuckDB's vectors, and their way in and out. */
@NullMarked
package dev.skep.engine.duckdb.vector;

import org.jspecify.annotations.NullMarked;
