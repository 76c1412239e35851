/** The {@code skep} program, which hands its arguments to one of the commands below. */
@NullMarked
package dev.skep.cli;

import org.jspecify.annotations.NullMarked;
