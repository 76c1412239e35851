/**
 * Hive's casts, operators and built-in functions, as the planner binds them and engines call them.
 */
@NullMarked
package dev.skep.functions;

import org.jspecify.annotations.NullMarked;
