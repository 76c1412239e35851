/** Copies what a statement has planned to the other processes that work for it. */
@NullMarked
package dev.skep.core.parcel;

import org.jspecify.annotations.NullMarked;
