/** Who a session's user is, what they may do, and the statements that change it. */
@NullMarked
package dev.skep.session.access;

import org.jspecify.annotations.NullMarked;
