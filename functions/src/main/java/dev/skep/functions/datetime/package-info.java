/** Functions on dates and timestamps, and the patterns that print and parse them. */
@NullMarked
package dev.skep.functions.datetime;

import org.jspecify.annotations.NullMarked;
