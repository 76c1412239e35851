/** Which bucket a row belongs to, and which bucket a file holds. */
@NullMarked
package dev.skep.storage.bucket;

import org.jspecify.annotations.NullMarked;
