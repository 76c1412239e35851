/** LazyBinarySerDe and its columnar form. */
@NullMarked
package dev.skep.format.records.binary;

import org.jspecify.annotations.NullMarked;
