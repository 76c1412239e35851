/** Functions that take URLs apart. */
@NullMarked
package dev.skep.functions.url;

import org.jspecify.annotations.NullMarked;
