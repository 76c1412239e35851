package dev.skep.core.part;

import dev.skep.core.error.ErrorCode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * A module with heavy libraries, which is opened when a statement first needs it. Its jars are in a
 * folder of their own and win over Skep's, so only the JDK's types and Skep's may pass between
 * them. Where Skep is a library and there is no such folder, it is looked for on the class path.
 */
public final class Part {
  /** Names the folder that holds one folder of jars for each part. */
  public static final String FOLDER_PROPERTY = "skep.parts.dir";

  private static final ErrorCode MISSING =
      ErrorCode.execution("PART_MISSING", "This needs dev.skep:skep-%s on the class path");

  private final String module;
  private @Nullable ClassLoader loader;

  /** Each instance loads the classes anew, so it belongs in a constant. */
  public Part(String module) {
    this.module = module;
  }

  /** The part's implementation of a service, as listed in its {@code META-INF/services}. */
  public <S> S load(Class<S> service) {
    ClassLoader own = loader();
    return ServiceLoader.load(service, own).stream()
        .filter(provider -> provider.type().getClassLoader().equals(own))
        .findFirst()
        .orElseThrow(() -> MISSING.of(module))
        .get();
  }

  /** The jars in the part's folder, or none if it has no folder. */
  public List<Path> jars() {
    return Optional.ofNullable(System.getProperty(FOLDER_PROPERTY))
        .map(parts -> Path.of(parts, "skep-" + module))
        .filter(Files::isDirectory)
        .map(JarLoader::jarsIn)
        .orElse(List.of());
  }

  public synchronized ClassLoader loader() {
    if (loader == null) {
      List<Path> jars = jars();
      ClassLoader parent = Part.class.getClassLoader();
      loader = jars.isEmpty() ? parent : new JarLoader(jars, parent, List.of());
    }
    return loader;
  }
}
