package dev.skep.storage.lock;

import dev.skep.catalog.json.Document;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.Lock.Purpose;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Locks between the processes of one machine, through the operating system. */
public final class FileLockStore implements LockStore {
  private static final String HOLDER_SUFFIX = ".holder";

  private final Path folder;
  private final String id =
      Long.toHexString(ThreadLocalRandom.current().nextLong()) + HOLDER_SUFFIX;
  private @Nullable LockFile opened;

  public FileLockStore(Path folder) {
    this.folder = folder;
  }

  @Override
  public boolean tryLock(String name, Mode mode) {
    try {
      return file().tryLock(name, mode);
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  public void unlock(String name, Mode mode) {
    try {
      file().unlock(name);
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  public void publish(Holder holder) {
    try {
      // Truncating a file makes ext4 flush it when it is closed, which a new file is spared.
      Files.deleteIfExists(folder.resolve(id));
      if (!holder.locks().isEmpty()) {
        Files.writeString(folder.resolve(id), holder.toDocument().toString());
      }
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  public List<Holder> holders() {
    List<Holder> holders = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*" + HOLDER_SUFFIX)) {
      for (Path entry : entries) {
        String alive = aliveName(entry.getFileName().toString());
        if (file().tryLock(alive, Mode.SHARED)) {
          file().unlock(alive);
          Files.deleteIfExists(entry);
        } else {
          readHolder(entry).ifPresent(holders::add);
        }
      }
    } catch (NoSuchFileException neverLocked) {
      return List.of();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
    return holders;
  }

  @Override
  public void checkHeld() {
    // The locks last as long as the process.
  }

  @Override
  public Duration grace() {
    return Duration.ZERO;
  }

  @Override
  public void close() {
    if (opened == null) {
      return;
    }
    try {
      opened.unlock(aliveName(id));
      opened.close();
      opened = null;
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  private static Optional<Holder> readHolder(Path file) throws IOException {
    try {
      return Optional.of(Holder.of(Document.parse(Files.readString(file)), null));
    } catch (NoSuchFileException | IllegalArgumentException beingRewritten) {
      return Optional.empty();
    }
  }

  private static String aliveName(String holderId) {
    return new Lock(Purpose.ALIVE, holderId, Mode.EXCLUSIVE).name();
  }

  private LockFile file() throws IOException {
    if (opened == null) {
      opened = LockFile.open(folder);
      opened.tryLock(aliveName(id), Mode.EXCLUSIVE);
      // This deletes the files of dead processes, which nothing else may ever look at.
      var _ = holders();
    }
    return opened;
  }
}
