/** The statements that change and list roles and privileges. */
@NullMarked
package dev.skep.session.access.grant;

import org.jspecify.annotations.NullMarked;
