package dev.skep.functions.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.functions.Declaration;
import dev.skep.functions.declare.Declarations;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The built-in functions by name. Loading all their classes would slow every start, so {@code
 * functions.index}, which {@code FunctionIndexTest} generates, names the class behind each name.
 */
public final class FunctionRegistry {
  private static final FunctionRegistry BUILT_INS = new FunctionRegistry();

  private final Map<String, String> classNames = readIndex();
  private final Map<String, Map<String, Declaration>> declarationsByClass =
      new ConcurrentHashMap<>();

  private FunctionRegistry() {}

  public static FunctionRegistry builtIns() {
    return BUILT_INS;
  }

  /** The function with this name or alias, in any letter case. */
  public Optional<Declaration> find(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    String className = classNames.get(key);
    if (className == null) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        declarationsByClass.computeIfAbsent(className, FunctionRegistry::load).get(key));
  }

  /** Every name and alias. */
  public SortedSet<String> names() {
    return new TreeSet<>(classNames.keySet());
  }

  private static Map<String, String> readIndex() {
    try (InputStream index =
        requireNonNull(FunctionRegistry.class.getResourceAsStream("functions.index"))) {
      Map<String, String> classNames = new HashMap<>();
      for (String line : new String(index.readAllBytes(), UTF_8).split("\n", 0)) {
        if (!line.startsWith("#")) {
          int blank = line.indexOf(' ');
          classNames.put(line.substring(0, blank), line.substring(blank + 1));
        }
      }
      return classNames;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Declaration> load(String className) {
    try {
      Map<String, Declaration> byName = new HashMap<>();
      for (Declaration declared : Declarations.in(Class.forName(className))) {
        Declaration marked = new Origin(declared.name(), null).mark(declared);
        for (String name : declared.description().names()) {
          byName.put(name, marked);
        }
      }
      return byName;
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("functions.index names a class that is gone", e);
    }
  }
}
