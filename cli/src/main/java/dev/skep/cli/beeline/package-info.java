/** A stand-in for Beeline, with its options, commands, output formats and exit statuses. */
@NullMarked
package dev.skep.cli.beeline;

import org.jspecify.annotations.NullMarked;
