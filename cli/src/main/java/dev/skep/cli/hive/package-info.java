/** What {@code hive} does: its options, and a script or the shell, here or on a server. */
@NullMarked
package dev.skep.cli.hive;

import org.jspecify.annotations.NullMarked;
