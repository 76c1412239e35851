/** Resolves names, settles types and makes every cast explicit, one class for each clause. */
@NullMarked
package dev.skep.planner.analyzer;

import org.jspecify.annotations.NullMarked;
