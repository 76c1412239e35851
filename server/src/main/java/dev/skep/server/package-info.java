/** What every network front shares: logins, sessions, queued operations and spooled results. */
@NullMarked
package dev.skep.server;

import org.jspecify.annotations.NullMarked;
