package dev.skep.integration.cluster;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.integration.hadoop.HdfsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.concurrent.CountDownLatch;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.protocol.OpenFilesIterator.OpenFilesType;
import org.apache.hadoop.hdfs.server.datanode.DataNodeFaultInjector;

/** Makes the data node keep a writer waiting, with its bytes received and its file still open. */
final class StalledWrite extends DataNodeFaultInjector implements AutoCloseable {
  private final DistributedFileSystem files;
  private final String folder;
  private final Path signal;
  private final CountDownLatch released = new CountDownLatch(1);
  private volatile boolean begun;

  /** Stalls the first write below the folder that comes once the signal exists. */
  StalledWrite(HdfsServer hdfs, String folder, String signal) throws IOException {
    this.files = hdfs.client();
    this.folder = folder;
    this.signal = new Path(signal);
    DataNodeFaultInjector.set(this);
  }

  @Override
  public void delayWriteToDisk() {
    try {
      if (files.exists(signal)
          && files.listOpenFiles(EnumSet.of(OpenFilesType.ALL_OPEN_FILES), folder).hasNext()) {
        begun = true;
        Uninterruptibles.awaitUninterruptibly(released);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean hasBegun() {
    return begun;
  }

  void release() {
    released.countDown();
  }

  @Override
  public void close() {
    release();
    DataNodeFaultInjector.set(new DataNodeFaultInjector());
  }
}
