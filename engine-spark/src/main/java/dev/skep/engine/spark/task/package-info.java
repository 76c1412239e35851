/** What Skep does inside Spark's tasks. Each record here gets there in a parcel. */
@NullMarked
package dev.skep.engine.spark.task;

import org.jspecify.annotations.NullMarked;
