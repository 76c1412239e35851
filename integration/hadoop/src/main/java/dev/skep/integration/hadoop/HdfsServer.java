package dev.skep.integration.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.apache.hadoop.hdfs.MiniDFSCluster;

/** A name node and one data node in this process. Its superuser is the process's own. */
public final class HdfsServer implements StorageServer {
  private final MiniDFSCluster cluster;

  public HdfsServer(java.nio.file.Path folder) throws IOException {
    Configuration configuration = new Configuration();
    configuration.set("hadoop.tmp.dir", folder.toString());
    cluster = new MiniDFSCluster.Builder(configuration, folder.toFile()).build();
  }

  public DistributedFileSystem client() throws IOException {
    return cluster.getFileSystem();
  }

  @Override
  public String address() {
    return "hdfs://" + Loopback.HOST + ":" + cluster.getNameNodePort();
  }

  /** The blocks are small, so that reads and splits cross them. */
  @Override
  public Map<String, String> settings() {
    return Map.of("fs.defaultFS", address(), "dfs.replication", "1", "dfs.blocksize", "1m");
  }

  @Override
  public String read(String path) throws IOException {
    try (InputStream in = client().open(new Path(path))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Override
  public void write(String path, String text) throws IOException {
    try (OutputStream out = client().create(new Path(path))) {
      out.write(text.getBytes(UTF_8));
    }
  }

  @Override
  public void close() {
    cluster.close();
  }
}
