/**
 * Hive's text form of values, read and written, as casts, text files and the command line share it.
 */
@NullMarked
package dev.skep.core.text;

import org.jspecify.annotations.NullMarked;
