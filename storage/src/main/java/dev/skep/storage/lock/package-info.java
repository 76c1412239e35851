/** Named locks that hold between sessions and between processes, and die with their process. */
@NullMarked
package dev.skep.storage.lock;

import org.jspecify.annotations.NullMarked;
