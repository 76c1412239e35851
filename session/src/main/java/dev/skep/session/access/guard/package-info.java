/** Checks each statement of a user who is no admin against what that user holds. */
@NullMarked
package dev.skep.session.access.guard;

import org.jspecify.annotations.NullMarked;
