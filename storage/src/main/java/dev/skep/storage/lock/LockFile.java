package dev.skep.storage.lock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import dev.skep.storage.lock.Lock.Mode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * An empty file whose bytes stand for names, locked through the operating system.
 *
 * <p>Such locks belong to a whole process, and closing any handle to the file drops them all. So a
 * JVM opens each file once, and settles between its own sessions here. Nothing in this class
 * blocks, since interrupting a blocked thread would close the channel for everyone.
 */
final class LockFile {
  private static final Map<Path, LockFile> OPEN = new HashMap<>();

  /** One byte that this process has locked, and for how many of its sessions. */
  private record Claim(FileLock lock, int owners) {}

  private final Path path;
  private final FileChannel channel;
  private final Map<Long, Claim> claims = new HashMap<>();
  private int users;

  private LockFile(Path path) throws IOException {
    this.path = path;
    channel = FileChannel.open(path, CREATE, READ, WRITE);
  }

  static LockFile open(Path folder) throws IOException {
    Path path = Files.createDirectories(folder).toRealPath().resolve("lock");
    synchronized (OPEN) {
      LockFile file = OPEN.get(path);
      if (file == null) {
        file = new LockFile(path);
        OPEN.put(path, file);
      }
      file.users++;
      return file;
    }
  }

  void close() throws IOException {
    synchronized (OPEN) {
      if (--users == 0) {
        OPEN.remove(path);
        channel.close();
      }
    }
  }

  synchronized boolean tryLock(String name, Mode mode) throws IOException {
    long position = position(name);
    Claim claim = claims.get(position);
    if (claim == null) {
      FileLock lock = channel.tryLock(position, 1, mode == Mode.SHARED);
      if (lock == null) {
        return false;
      }
      claim = new Claim(lock, 0);
    } else if (mode == Mode.EXCLUSIVE || !claim.lock().isShared()) {
      return false;
    }
    claims.put(position, new Claim(claim.lock(), claim.owners() + 1));
    return true;
  }

  synchronized void unlock(String name) throws IOException {
    long position = position(name);
    Claim claim = requireNonNull(claims.remove(position));
    if (claim.owners() == 1) {
      claim.lock().release();
    } else {
      claims.put(position, new Claim(claim.lock(), claim.owners() - 1));
    }
  }

  /** Two names that share one of 2^62 bytes only wait for each other without need. */
  private static long position(String name) {
    return Hashing.farmHashFingerprint64().hashString(name, UTF_8).asLong() >>> 2;
  }
}
