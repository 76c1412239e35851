/** Hive's data types. */
@NullMarked
package dev.skep.core.type;

import org.jspecify.annotations.NullMarked;
