/** Buffers, searches and number encodings that containers and SerDes share. */
@NullMarked
package dev.skep.format.records.bytes;

import org.jspecify.annotations.NullMarked;
