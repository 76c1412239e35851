/** The tests that every engine must pass, which each engine's own tests extend. */
@NullMarked
package dev.skep.engine.contract;

import org.jspecify.annotations.NullMarked;
