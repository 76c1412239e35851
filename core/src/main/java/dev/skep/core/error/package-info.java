/** Failures that are reported to the user, with a code and a place in the script. */
@NullMarked
package dev.skep.core.error;

import org.jspecify.annotations.NullMarked;
