/** Chooses the engine for each statement. */
@NullMarked
package dev.skep.session.engine;

import org.jspecify.annotations.NullMarked;
