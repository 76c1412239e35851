/** Describes plans to users, for EXPLAIN. */
@NullMarked
package dev.skep.planner.explain;

import org.jspecify.annotations.NullMarked;
