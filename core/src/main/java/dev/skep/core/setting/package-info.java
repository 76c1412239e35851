/** Declared settings, and the values that they have for one statement. */
@NullMarked
package dev.skep.core.setting;

import org.jspecify.annotations.NullMarked;
