/** Skep as a client of Hive's metastore, and as a metastore for Spark. */
@NullMarked
package dev.skep.integration.metastore;

import org.jspecify.annotations.NullMarked;
