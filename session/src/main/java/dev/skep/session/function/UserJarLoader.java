package dev.skep.session.function;

import dev.skep.core.part.JarLoader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The class loader of one session's jars. The code that it loads finds added files by their bare
 * names.
 */
final class UserJarLoader extends JarLoader {
  static {
    registerAsParallelCapable();
  }

  /** What users' code has in common with ours, even if a jar has a copy. */
  private static final List<String> SHARED =
      List.of(
          "org.apache.hadoop.",
          "org.apache.hive.",
          "org.apache.log4j.",
          "org.apache.commons.logging.",
          "org.slf4j.",
          "dev.skep.");

  private final Supplier<List<Path>> addedFiles;

  UserJarLoader(ClassLoader parent, Supplier<List<Path>> addedFiles) {
    super(List.of(), parent, SHARED);
    this.addedFiles = addedFiles;
  }

  void add(Path jar) {
    addURL(url(jar));
  }

  /** The added file that has this name. */
  Optional<Path> addedFile(String name) {
    String bare = name.startsWith("./") ? name.substring(2) : name;
    return addedFiles.get().stream()
        .filter(file -> String.valueOf(file.getFileName()).equals(bare))
        .findFirst();
  }

  @Override
  public @Nullable URL findResource(String name) {
    return addedFile(name).map(JarLoader::url).orElseGet(() -> super.findResource(name));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    URL url = findResource(fileOf(name));
    if (url == null) {
      throw new ClassNotFoundException(name);
    }
    try {
      URLConnection connection = url.openConnection();
      // The process-wide cache would keep the jar open, and serve it still after it is rebuilt.
      connection.setUseCaches(false);
      try (InputStream input = connection.getInputStream()) {
        byte[] code = AddedFiles.redirect(input.readAllBytes(), this);
        return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
      }
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
