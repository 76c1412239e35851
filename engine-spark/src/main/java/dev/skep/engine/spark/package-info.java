/** Runs plans on Apache Spark: what the driver does for one statement. */
@NullMarked
package dev.skep.engine.spark;

import org.jspecify.annotations.NullMarked;
