/** Builds terms from terms by Hive's rules for types, knowing nothing of names or clauses. */
@NullMarked
package dev.skep.planner.analyzer.typing;

import org.jspecify.annotations.NullMarked;
