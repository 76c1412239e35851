/** {@code LOAD DATA}: puts existing files into a table. */
@NullMarked
package dev.skep.session.load;

import org.jspecify.annotations.NullMarked;
