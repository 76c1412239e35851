/** Functions that read JSON text. */
@NullMarked
package dev.skep.functions.json;

import org.jspecify.annotations.NullMarked;
