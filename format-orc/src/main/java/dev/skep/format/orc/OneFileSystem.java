package dev.skep.format.orc;

import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Shows one of our files to the library, which opens and creates files only through Hadoop's class.
 */
abstract class OneFileSystem extends FilterFileSystem {
  static OneFileSystem reading(FileSystem files, FileStatus file) {
    return new OneFileSystem() {
      @Override
      public FSDataInputStream open(Path path) throws IOException {
        return new FSDataInputStream(new ChannelInput(files.open(file)));
      }
    };
  }

  static OneFileSystem writing(OutputStream output) {
    return new OneFileSystem() {
      @Override
      public short getDefaultReplication(Path path) {
        return 1;
      }

      @Override
      public FSDataOutputStream create(
          Path path, boolean overwrite, int bufferSize, short replication, long blockSize) {
        return new FSDataOutputStream(new BufferedOutputStream(output), null);
      }
    };
  }

  private static final class ChannelInput extends FSInputStream {
    private final SeekableByteChannel channel;
    private final InputStream input;

    ChannelInput(SeekableByteChannel channel) {
      this.channel = channel;
      this.input = Channels.newInputStream(channel);
    }

    @Override
    public void seek(long position) throws IOException {
      channel.position(position);
    }

    @Override
    public long getPos() throws IOException {
      return channel.position();
    }

    @Override
    public boolean seekToNewSource(long position) {
      return false;
    }

    @Override
    public int read() throws IOException {
      return input.read();
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
      return input.read(target, offset, length);
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }
  }
}
