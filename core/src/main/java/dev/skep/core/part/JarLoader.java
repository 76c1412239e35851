package dev.skep.core.part;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads classes from jars, which win over Skep's own libraries: a jar that brings its own version
 * of one gets that version.
 */
public class JarLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final List<String> sharedPrefixes;

  /** Classes whose names start with one of the prefixes come from the parent if it has them. */
  public JarLoader(List<Path> jars, ClassLoader parent, List<String> sharedPrefixes) {
    super(jars.stream().map(JarLoader::url).toArray(URL[]::new), parent);
    this.sharedPrefixes = sharedPrefixes;
  }

  public static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The jars directly in a folder, by name. */
  public static List<Path> jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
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

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own == null ? super.getResource(name) : own;
  }

  public static String fileOf(String className) {
    return className.replace('.', '/') + ".class";
  }
}
