package dev.skep.integration.hadoop;

import java.io.IOException;
import java.util.Map;

/** A file system's server on loopback. */
public interface StorageServer extends AutoCloseable {
  /** Such as {@code hdfs://127.0.0.1:8020}. */
  String address();

  /** What a client needs in {@code core-site.xml}. */
  Map<String, String> settings();

  /** A file's text, read without any code of Skep's. */
  String read(String path) throws IOException;

  /** Puts a file there without any code of Skep's. */
  void write(String path, String text) throws IOException;

  @Override
  void close();
}
