/** The Java form of Hive's values. */
@NullMarked
package dev.skep.core.value;

import org.jspecify.annotations.NullMarked;
