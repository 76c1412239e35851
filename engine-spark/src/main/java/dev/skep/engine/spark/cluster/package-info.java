/** Starts the Spark application, and brings Skep and users' files to its executors. */
@NullMarked
package dev.skep.engine.spark.cluster;

import org.jspecify.annotations.NullMarked;
