/** Who a session's user is, and what they hold and may see. */
@NullMarked
package dev.skep.session.access;

import org.jspecify.annotations.NullMarked;
