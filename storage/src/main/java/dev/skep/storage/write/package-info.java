/** Writing rows as the files of a table or an export, under Hive's folder and file names. */
@NullMarked
package dev.skep.storage.write;

import org.jspecify.annotations.NullMarked;
