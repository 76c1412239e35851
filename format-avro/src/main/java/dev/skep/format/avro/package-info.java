/**
 * Avro container files, whose records go straight between the Avro library's codecs and vectors.
 */
@NullMarked
package dev.skep.format.avro;

import org.jspecify.annotations.NullMarked;
