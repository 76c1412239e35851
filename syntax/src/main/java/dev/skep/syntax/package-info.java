/**
 * Splits scripts into statements and turns each into a syntax tree; ANTLR's types go no further.
 */
@NullMarked
package dev.skep.syntax;

import org.jspecify.annotations.NullMarked;
