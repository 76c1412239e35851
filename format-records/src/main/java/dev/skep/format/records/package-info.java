/** Formats made of a container of records and a SerDe: text, SequenceFile and RCFile. */
@NullMarked
package dev.skep.format.records;

import org.jspecify.annotations.NullMarked;
