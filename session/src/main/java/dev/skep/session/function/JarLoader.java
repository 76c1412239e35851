package dev.skep.session.function;

import dev.skep.storage.fs.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Loads classes from jars, which win over Skep's own libraries: a jar that brings its own version
 * of one gets that version.
 */
class JarLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final List<String> sharedPrefixes;

  /** Classes whose names start with one of the prefixes come from the parent if it has them. */
  JarLoader(List<Path> jars, ClassLoader parent, List<String> sharedPrefixes) {
    super(jars.stream().map(JarLoader::url).toArray(URL[]::new), parent);
    this.sharedPrefixes = sharedPrefixes;
  }

  static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The jars directly in a folder, by name. */
  static List<Path> jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      boolean own =
          sharedPrefixes.stream().noneMatch(name::startsWith)
              && findResource(fileOf(name)) != null
              && getPlatformClassLoader().getResource(fileOf(name)) == null;
      return own ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }
}
