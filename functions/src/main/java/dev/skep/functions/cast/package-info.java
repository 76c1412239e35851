/** Which types convert to which, and the code of each cast. */
@NullMarked
package dev.skep.functions.cast;

import org.jspecify.annotations.NullMarked;
