/** The catalog in a SQL database: a SQLite file for one machine, or PostgreSQL for many. */
@NullMarked
package dev.skep.catalog.jdbc;

import org.jspecify.annotations.NullMarked;
