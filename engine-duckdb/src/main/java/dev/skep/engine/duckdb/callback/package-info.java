/** The Java functions and sources of rows that a query calls back. */
@NullMarked
package dev.skep.engine.duckdb.callback;

import org.jspecify.annotations.NullMarked;
