package dev.skep.session.function;

import dev.skep.syntax.tree.Definition;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A session's temporary macros. */
public final class Macros {
  private final Map<String, Definition.CreateMacro> byName = new TreeMap<>();

  public void put(Definition.CreateMacro macro) {
    byName.put(macro.name().name(), macro);
  }

  /** Removes the macro, and says whether there was one. */
  public boolean remove(String name) {
    return byName.remove(name) != null;
  }

  public Optional<Definition.CreateMacro> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(byName.keySet());
  }
}
