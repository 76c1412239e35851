/** ORC files, read and written through the ORC project's library. */
@NullMarked
package dev.skep.format.orc;

import org.jspecify.annotations.NullMarked;
