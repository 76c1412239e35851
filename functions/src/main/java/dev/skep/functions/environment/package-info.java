/** Functions that reach beyond their arguments: to the session, to files and to Java. */
@NullMarked
package dev.skep.functions.environment;

import org.jspecify.annotations.NullMarked;
