/**
 * A session's view of the warehouse, and the transactions that change it all at once or not at all.
 */
@NullMarked
package dev.skep.storage.commit;

import org.jspecify.annotations.NullMarked;
