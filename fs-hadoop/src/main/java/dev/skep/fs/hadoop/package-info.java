/** HDFS, S3 and other remote file systems, through Hadoop's clients. */
@NullMarked
package dev.skep.fs.hadoop;

import org.jspecify.annotations.NullMarked;
