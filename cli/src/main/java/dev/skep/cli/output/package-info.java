/** The forms in which the command line prints rows. */
@NullMarked
package dev.skep.cli.output;

import org.jspecify.annotations.NullMarked;
