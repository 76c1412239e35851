/** Finds text files that do not fit their table before they are misread. */
@NullMarked
package dev.skep.format.records.check;

import org.jspecify.annotations.NullMarked;
