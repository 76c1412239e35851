/** HDFS and S3 on loopback, and the tests of tables on them. */
@NullMarked
package dev.skep.integration.hadoop;

import org.jspecify.annotations.NullMarked;
