/** Builds a table's definition, and holds the rules that it keeps under every statement. */
@NullMarked
package dev.skep.session.schema;

import org.jspecify.annotations.NullMarked;
