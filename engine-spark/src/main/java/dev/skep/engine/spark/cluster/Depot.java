package dev.skep.engine.spark.cluster;

import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.SparkHadoopUtil;

/**
 * Keeps archives on a YARN cluster's file system from one application to the next. A script then
 * packs and uploads nothing, and the nodes find the archives in their caches.
 */
final class Depot {
  private static final FsPermission OWNER_ONLY = new FsPermission("700");

  /** Writes an archive on this machine. */
  interface Packer {
    java.nio.file.Path pack() throws IOException;
  }

  private final FileSystem files;
  private final Path folder;

  /** It lies beside Spark's own staging folder. */
  Depot(SparkConf conf) throws IOException {
    Configuration hadoop = SparkHadoopUtil.get().newConfiguration(conf);
    String staging = conf.get("spark.yarn.stagingDir", "");
    Path home =
        staging.isEmpty()
            ? FileSystem.get(hadoop).getHomeDirectory()
            : new Path(staging, UserGroupInformation.getCurrentUser().getShortUserName());
    files = home.getFileSystem(hadoop);
    folder = files.makeQualified(new Path(home, ".skep-runtime"));
  }

  /** The archive of this name, which must follow from its contents. It appears whole. */
  URI keep(String name, Packer packer) throws IOException {
    Path archive = new Path(folder, name);
    if (!files.exists(archive)) {
      FileSystem.mkdirs(files, folder, OWNER_ONLY);
      Path upload = new Path(folder, UUID.randomUUID() + ".upload");
      try {
        files.copyFromLocalFile(true, new Path(packer.pack().toUri()), upload);
        // Another session may have been quicker.
        if (!files.rename(upload, archive) && !files.exists(archive)) {
          throw new IOException("Cannot create " + archive);
        }
      } finally {
        files.delete(upload, false);
      }
    }
    return archive.toUri();
  }
}
