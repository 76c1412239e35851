/**
 * The operators that the planner calls as functions, and the descriptions of those that it
 * implements itself.
 */
@NullMarked
package dev.skep.functions.operator;

import org.jspecify.annotations.NullMarked;
