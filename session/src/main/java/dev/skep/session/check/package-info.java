/** Tells whether scripts will run, without running them. */
@NullMarked
package dev.skep.session.check;

import org.jspecify.annotations.NullMarked;
