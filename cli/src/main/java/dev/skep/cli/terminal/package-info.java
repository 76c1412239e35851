/** Line editing, history, colours and progress, for both shells. */
@NullMarked
package dev.skep.cli.terminal;

import org.jspecify.annotations.NullMarked;
