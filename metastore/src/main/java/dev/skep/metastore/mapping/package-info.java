/** The catalog's records as the structs of Hive's metastore, and back. */
@NullMarked
package dev.skep.metastore.mapping;

import org.jspecify.annotations.NullMarked;
