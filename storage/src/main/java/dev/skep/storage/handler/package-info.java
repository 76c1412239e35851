/** Tables whose rows another system keeps, as {@code STORED BY} declares. */
@NullMarked
package dev.skep.storage.handler;

import org.jspecify.annotations.NullMarked;
