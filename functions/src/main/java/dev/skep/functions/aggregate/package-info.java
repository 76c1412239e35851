/** Aggregate functions and their accumulators. */
@NullMarked
package dev.skep.functions.aggregate;

import org.jspecify.annotations.NullMarked;
