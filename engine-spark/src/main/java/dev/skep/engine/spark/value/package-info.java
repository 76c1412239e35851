/** Hive's values in Spark's rows. */
@NullMarked
package dev.skep.engine.spark.value;

import org.jspecify.annotations.NullMarked;
