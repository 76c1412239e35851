/**
 * The statements that look after a table's files: repair, merging, archives, indexes, locks, trash.
 */
@NullMarked
package dev.skep.session.upkeep;

import org.jspecify.annotations.NullMarked;
