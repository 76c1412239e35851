/** Indexes: summaries of each file's values, by which a filter skips files. */
@NullMarked
package dev.skep.storage.index;

import org.jspecify.annotations.NullMarked;
