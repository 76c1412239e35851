/** Finds a function by its name, in this process or another. */
@NullMarked
package dev.skep.functions.registry;

import org.jspecify.annotations.NullMarked;
