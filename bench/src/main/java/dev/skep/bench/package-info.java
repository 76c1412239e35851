/**
 * Times Skep against plain DuckDB, Spark and Hive on the same files, and compares their answers.
 */
@NullMarked
package dev.skep.bench;

import org.jspecify.annotations.NullMarked;
