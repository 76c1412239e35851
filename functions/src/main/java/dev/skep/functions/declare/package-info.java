/**
 * What the author of a built-in function declares it with, and what turns a declaration into
 * running code.
 */
@NullMarked
package dev.skep.functions.declare;

import org.jspecify.annotations.NullMarked;
