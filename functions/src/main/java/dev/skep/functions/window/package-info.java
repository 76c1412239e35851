/** Functions that rank a row in its window or fetch from another row. */
@NullMarked
package dev.skep.functions.window;

import org.jspecify.annotations.NullMarked;
