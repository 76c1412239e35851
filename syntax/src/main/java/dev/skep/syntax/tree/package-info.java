/**
 * The syntax tree of HiveQL: immutable records that say what was written and where, with no name
 * resolved.
 */
@NullMarked
package dev.skep.syntax.tree;

import org.jspecify.annotations.NullMarked;
