package dev.skep.session.state;

import dev.skep.core.error.ErrorCode;
import dev.skep.syntax.tree.Command.ResourceKind;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files, jars and archives that {@code ADD} has given to a session. */
public final class Resources {
  public static final ErrorCode NOT_FOUND =
      ErrorCode.execution("RESOURCE_NOT_FOUND", "%s does not exist");

  private final Map<ResourceKind, Set<Path>> added = new EnumMap<>(ResourceKind.class);

  Resources() {}

  /** Absolute paths on the real disk, in the order in which they were added. */
  public List<Path> list(ResourceKind kind) {
    return List.copyOf(ofKind(kind));
  }

  public void add(ResourceKind kind, Path path) {
    ofKind(kind).add(path);
  }

  public void delete(ResourceKind kind, Path path) {
    ofKind(kind).remove(path);
  }

  private Set<Path> ofKind(ResourceKind kind) {
    return added.computeIfAbsent(kind, _ -> new LinkedHashSet<>());
  }
}
