/** Keeps passwords, keys and tokens from being shown. */
@NullMarked
package dev.skep.core.secret;

import org.jspecify.annotations.NullMarked;
