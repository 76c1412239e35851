/** A session's settings and variables, and their substitution into statements. */
@NullMarked
package dev.skep.session.config;

import org.jspecify.annotations.NullMarked;
