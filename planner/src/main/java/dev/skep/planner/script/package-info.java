/** Streams rows through the user's program of a TRANSFORM, for any engine. */
@NullMarked
package dev.skep.planner.script;

import org.jspecify.annotations.NullMarked;
