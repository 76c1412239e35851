/** Class paths of their own, for what is too heavy to load on every start. */
@NullMarked
package dev.skep.core.part;

import org.jspecify.annotations.NullMarked;
