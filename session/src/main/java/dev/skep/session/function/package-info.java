/** The functions and macros that users create, and the class loaders of their jars. */
@NullMarked
package dev.skep.session.function;

import org.jspecify.annotations.NullMarked;
