/** Runs the statements that plan a query: SELECT, INSERT, CREATE TABLE … AS and EXPLAIN. */
@NullMarked
package dev.skep.session.query;

import org.jspecify.annotations.NullMarked;
