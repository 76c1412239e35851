/** Runs the functions that users wrote against the Java interfaces of Hive. */
@NullMarked
package dev.skep.hive.udf;

import org.jspecify.annotations.NullMarked;
