/** Every foreign call to and from DuckDB, through version 2 of its C API. */
@NullMarked
package dev.skep.engine.duckdb.capi;

import org.jspecify.annotations.NullMarked;
