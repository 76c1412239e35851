/** Functions that turn bytes into text and back, and encryption. */
@NullMarked
package dev.skep.functions.codec;

import org.jspecify.annotations.NullMarked;
