/**
 * Hive's two hashes of values, which place rows in buckets and answer {@code hash} and {@code
 * murmur_hash}.
 */
@NullMarked
package dev.skep.core.hash;

import org.jspecify.annotations.NullMarked;
