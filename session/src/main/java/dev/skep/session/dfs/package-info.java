/** Hadoop's file shell, as {@code dfs} in a script or as {@code hadoop fs}. */
@NullMarked
package dev.skep.session.dfs;

import org.jspecify.annotations.NullMarked;
