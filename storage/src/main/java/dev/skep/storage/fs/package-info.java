/** Locations, the file systems that hold them, and the meaning of the paths that users write. */
@NullMarked
package dev.skep.storage.fs;

import org.jspecify.annotations.NullMarked;
