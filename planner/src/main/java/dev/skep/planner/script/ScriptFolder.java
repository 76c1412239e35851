package dev.skep.planner.script;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.skep.planner.engine.EngineContext;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * A script's working directory: a temporary one that holds the session's added files and archives.
 */
final class ScriptFolder implements AutoCloseable {
  private final EngineContext context;
  private final Path path;

  ScriptFolder(EngineContext context) {
    this.context = context;
    try {
      path = Files.createTempDirectory("skep-script-");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path path() {
    return path;
  }

  /** Of two added things with one name, the later counts. */
  void fill() throws IOException {
    for (Path file : context.files()) {
      Path link = path.resolve(String.valueOf(file.getFileName()));
      Files.deleteIfExists(link);
      Files.createSymbolicLink(link, file.toAbsolutePath());
    }
    for (Path archive : context.archives().reversed()) {
      Path folder = path.resolve(String.valueOf(archive.getFileName()));
      if (Files.notExists(folder)) {
        Archives.unpack(archive, folder);
      }
    }
  }

  /** An added file by that name, else what the session's PATH has. */
  Path findProgram(String name) throws IOException {
    Path here = path.resolve(name).normalize();
    if (Files.isRegularFile(here)) {
      return here.startsWith(path) && !Files.isExecutable(here) ? executableCopy(here) : here;
    }
    for (String folder :
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .split(context.environment().getOrDefault("PATH", "/usr/bin:/bin"))) {
      Path program = Path.of(folder).resolve(name);
      if (Files.isRegularFile(program) && Files.isExecutable(program)) {
        return program.toAbsolutePath();
      }
    }
    throw new IOException(name + " is neither an added file nor a program on the PATH");
  }

  /** The user's own file keeps its permissions. */
  private Path executableCopy(Path added) throws IOException {
    Path copy =
        Files.copy(
            added, Files.createTempFile(path, "program", ""), StandardCopyOption.REPLACE_EXISTING);
    if (!copy.toFile().setExecutable(true)) {
      throw new IOException("it cannot be made executable");
    }
    return Files.isSymbolicLink(added)
        ? Files.move(copy, added, StandardCopyOption.REPLACE_EXISTING)
        : copy;
  }

  @Override
  public void close() {
    try {
      MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException _) {
      context
          .storage()
          .notices()
          .notice("A script's working directory could not be removed: " + path);
    }
  }
}
