/** Turns a plan into Spark's SQL. */
@NullMarked
package dev.skep.engine.spark.sql;

import org.jspecify.annotations.NullMarked;
