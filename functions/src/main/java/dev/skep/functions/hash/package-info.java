/** Digests, and the hashes that also choose a row's bucket. */
@NullMarked
package dev.skep.functions.hash;

import org.jspecify.annotations.NullMarked;
