/**
 * Decodes the commonest kinds of ORC column from arrays, many values at a time, where the library
 * makes a call for each byte.
 */
@NullMarked
package dev.skep.format.orc.stripe;

import org.jspecify.annotations.NullMarked;
