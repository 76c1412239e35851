/** Creates and drops databases, tables and views, and holds the rules that every table keeps. */
@NullMarked
package dev.skep.session.ddl;

import org.jspecify.annotations.NullMarked;
