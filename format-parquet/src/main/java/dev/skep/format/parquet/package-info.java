/** Parquet files in Hive's layout, read in batches and written through parquet-java. */
@NullMarked
package dev.skep.format.parquet;

import org.jspecify.annotations.NullMarked;
