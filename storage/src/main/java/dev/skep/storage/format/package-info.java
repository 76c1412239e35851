/** The interface that a file format fills, and the choice of a format by Hive's class names. */
@NullMarked
package dev.skep.storage.format;

import org.jspecify.annotations.NullMarked;
