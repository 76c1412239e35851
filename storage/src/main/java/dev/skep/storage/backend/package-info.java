/** Chooses a session's catalog, and the locks that go with it, from its settings. */
@NullMarked
package dev.skep.storage.backend;

import org.jspecify.annotations.NullMarked;
