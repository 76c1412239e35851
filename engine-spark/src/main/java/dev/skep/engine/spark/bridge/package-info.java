/**
 * The only classes of ours that Spark's own class loader sees on an executor, and so the only ones
 * that may be in a task. They name no other class of Skep's and no library but Spark.
 */
@NullMarked
package dev.skep.engine.spark.bridge;

import org.jspecify.annotations.NullMarked;
