/** What casts, operators and aggregates share of Hive's integer and decimal arithmetic. */
@NullMarked
package dev.skep.functions.number;

import org.jspecify.annotations.NullMarked;
