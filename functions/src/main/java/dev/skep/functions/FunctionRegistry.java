package dev.skep.functions;

import dev.skep.functions.declare.Declarations;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in functions by name. Finding one loads only the class that declares it. */
public final class FunctionRegistry {
  private static final FunctionRegistry BUILT_INS = new FunctionRegistry();

  private final Map<String, String> classNames = FunctionIndex.classNames();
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

  private static Map<String, Declaration> load(String className) {
    try {
      Map<String, Declaration> declared = new HashMap<>();
      Map<String, Declaration> byCanonicalName = new HashMap<>();
      Declarations.in(Class.forName(className))
          .forEach(
              (name, declaration) ->
                  declared.put(
                      name,
                      byCanonicalName.computeIfAbsent(
                          declaration.name(),
                          canonical -> new Origin(canonical, null).mark(declaration))));
      return declared;
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("FunctionIndex names a class that is gone", e);
    }
  }
}
