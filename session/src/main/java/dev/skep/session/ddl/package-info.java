/**
 * Runs the statements that create, alter and drop databases, tables, partitions, views and macros.
 */
@NullMarked
package dev.skep.session.ddl;

import org.jspecify.annotations.NullMarked;
