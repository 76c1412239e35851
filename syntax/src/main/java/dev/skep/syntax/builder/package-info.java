/** Turns ANTLR's tree into the syntax tree, one class for each group of rules. */
@NullMarked
package dev.skep.syntax.builder;

import org.jspecify.annotations.NullMarked;
