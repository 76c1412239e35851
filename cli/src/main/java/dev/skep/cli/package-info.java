/** The {@code skep} command, which takes the options of {@code hive}. */
@NullMarked
package dev.skep.cli;

import org.jspecify.annotations.NullMarked;
