/** What statements have dropped, truncated, removed or overwritten, kept for a while. */
@NullMarked
package dev.skep.storage.trash;

import org.jspecify.annotations.NullMarked;
