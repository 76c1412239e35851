/** Functions that measure, cut, search and rewrite text. */
@NullMarked
package dev.skep.functions.string;

import org.jspecify.annotations.NullMarked;
