package dev.skep.functions;

import static java.util.stream.Collectors.joining;

import dev.skep.core.type.Type;
import java.util.List;

/**
 * What tells one binding of a function from another within a statement.
 *
 * @param name the canonical name, whichever alias was written
 * @param parameterTypes the types to which the planner casts the arguments, one for each
 * @param constants the constant arguments that binding looked at, and that the code may have built
 *     in. They are still passed with every call.
 * @param fromJar whether it is a user's function, which may have the name of any built-in
 */
public record Signature(
    String name, List<Type> parameterTypes, List<Argument> constants, boolean fromJar) {
  public Signature {
    parameterTypes = List.copyOf(parameterTypes);
    constants = List.copyOf(constants);
  }

  public Signature(String name, List<Type> parameterTypes, List<Argument> constants) {
    this(name, parameterTypes, constants, false);
  }

  public Signature(String name, List<Type> parameterTypes) {
    this(name, parameterTypes, List.of());
  }

  String distinctName() {
    return fromJar ? name + " from a jar" : name;
  }

  @Override
  public String toString() {
    return parameterTypes.stream().map(Type::toString).collect(joining(", ", name + "(", ")"));
  }
}
