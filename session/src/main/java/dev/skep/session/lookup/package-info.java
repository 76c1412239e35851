/** Finds the tables, partitions and columns that a statement names. */
@NullMarked
package dev.skep.session.lookup;

import org.jspecify.annotations.NullMarked;
