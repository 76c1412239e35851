/** A catalog and locks in an existing Hive metastore. */
@NullMarked
package dev.skep.metastore.client;

import org.jspecify.annotations.NullMarked;
