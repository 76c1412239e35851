/** Creates and drops databases, tables, views and functions. */
@NullMarked
package dev.skep.session.ddl;

import org.jspecify.annotations.NullMarked;
