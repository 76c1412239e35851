/** The commands beside {@code hive} and {@code beeline}, such as {@code skep check}. */
@NullMarked
package dev.skep.cli.command;

import org.jspecify.annotations.NullMarked;
