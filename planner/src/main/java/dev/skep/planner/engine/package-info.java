/** What Skep asks of an engine that runs its plans. */
@NullMarked
package dev.skep.planner.engine;

import org.jspecify.annotations.NullMarked;
