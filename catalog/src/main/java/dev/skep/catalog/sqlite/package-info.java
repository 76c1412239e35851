/** The catalog as one SQLite file, which any number of processes on a machine can share. */
@NullMarked
package dev.skep.catalog.sqlite;

import org.jspecify.annotations.NullMarked;
