/** Functions that turn one row into many. */
@NullMarked
package dev.skep.functions.table;

import org.jspecify.annotations.NullMarked;
