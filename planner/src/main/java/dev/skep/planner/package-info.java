/**
 * Turns a statement's syntax tree into a typed plan, and says what an engine must do to run one.
 */
@NullMarked
package dev.skep.planner;

import org.jspecify.annotations.NullMarked;
