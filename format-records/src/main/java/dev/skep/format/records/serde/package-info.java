/** What a SerDe is, and the SerDes whose records are plain strings. */
@NullMarked
package dev.skep.format.records.serde;

import org.jspecify.annotations.NullMarked;
