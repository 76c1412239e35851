/** Runs statements for one user; {@link dev.skep.session.Session} is Skep's Java API. */
@NullMarked
package dev.skep.session;

import org.jspecify.annotations.NullMarked;
