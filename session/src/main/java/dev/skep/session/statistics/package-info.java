/** {@code ANALYZE TABLE}, and the figures that it leaves in a table's properties. */
@NullMarked
package dev.skep.session.statistics;

import org.jspecify.annotations.NullMarked;
