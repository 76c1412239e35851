/** Functions that hide sensitive values. */
@NullMarked
package dev.skep.functions.mask;

import org.jspecify.annotations.NullMarked;
