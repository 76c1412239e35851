/** Hive's values as they lie in DuckDB's vectors, read and written without a copy. */
@NullMarked
package dev.skep.engine.duckdb.vector;

import org.jspecify.annotations.NullMarked;
