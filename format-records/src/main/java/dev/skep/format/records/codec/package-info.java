/** Hadoop's compression codecs, in Hadoop's framing. */
@NullMarked
package dev.skep.format.records.codec;

import org.jspecify.annotations.NullMarked;
