/** Resolves the names of a statement and makes its plan, one class for each clause. */
@NullMarked
package dev.skep.planner.analyzer;

import org.jspecify.annotations.NullMarked;
