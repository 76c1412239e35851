/** What every command shares: its streams, the site's files, arguments and exit status. */
@NullMarked
package dev.skep.cli.invocation;

import org.jspecify.annotations.NullMarked;
