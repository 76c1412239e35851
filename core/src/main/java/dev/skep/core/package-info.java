/** What every other module shares: Hive's types and values, batches, errors and settings. */
@NullMarked
package dev.skep.core;

import org.jspecify.annotations.NullMarked;
