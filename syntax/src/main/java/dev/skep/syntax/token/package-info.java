/** Reads the tokens of a statement: keywords, names and string literals. */
@NullMarked
package dev.skep.syntax.token;

import org.jspecify.annotations.NullMarked;
