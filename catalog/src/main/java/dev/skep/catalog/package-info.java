/** What the warehouse knows about its databases, tables and partitions, and how that changes. */
@NullMarked
package dev.skep.catalog;

import org.jspecify.annotations.NullMarked;
