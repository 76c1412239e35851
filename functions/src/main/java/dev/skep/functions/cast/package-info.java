/** The code of each cast, by the type that it gives. */
@NullMarked
package dev.skep.functions.cast;

import org.jspecify.annotations.NullMarked;
