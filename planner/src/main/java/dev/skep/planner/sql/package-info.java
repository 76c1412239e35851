/** Writes a plan as SQL, for any engine that gives its own renderings. */
@NullMarked
package dev.skep.planner.sql;

import org.jspecify.annotations.NullMarked;
