/** Drops the records that a query's filter would, before most of their fields are read. */
@NullMarked
package dev.skep.format.records.sieve;

import org.jspecify.annotations.NullMarked;
