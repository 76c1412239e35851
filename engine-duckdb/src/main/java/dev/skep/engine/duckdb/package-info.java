/** The engine that runs plans on DuckDB, in this process. */
@NullMarked
package dev.skep.engine.duckdb;

import org.jspecify.annotations.NullMarked;
