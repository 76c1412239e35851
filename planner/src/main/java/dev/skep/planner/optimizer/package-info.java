/**
 * Decides what a plan need not read: columns, partitions and parts of files. Join order and the
 * rest are the engine's.
 */
@NullMarked
package dev.skep.planner.optimizer;

import org.jspecify.annotations.NullMarked;
