/**
 * Reading a table: from its partitions and wanted columns to splits that threads read side by side.
 */
@NullMarked
package dev.skep.storage.scan;

import org.jspecify.annotations.NullMarked;
