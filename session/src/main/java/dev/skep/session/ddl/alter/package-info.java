/** {@code ALTER TABLE} and {@code ALTER VIEW}, with one class for each part of a table. */
@NullMarked
package dev.skep.session.ddl.alter;

import org.jspecify.annotations.NullMarked;
