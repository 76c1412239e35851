/** Tables in HBase, with the meaning of Hive's storage handler. */
@NullMarked
package dev.skep.hbase;

import org.jspecify.annotations.NullMarked;
