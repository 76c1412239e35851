/** Columns of values, which readers, functions and engines hand to each other. */
@NullMarked
package dev.skep.core.vector;

import org.jspecify.annotations.NullMarked;
