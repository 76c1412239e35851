package dev.skep.session.function;

import com.google.common.collect.Streams;
import dev.skep.catalog.StoredFunction;
import dev.skep.functions.Declaration;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Definition;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the function that a name means in a session: a temporary one, a built-in, or a database's.
 */
public record FunctionLookup(StatementContext context) {
  /** The name is in lower case, and may start with a database and a dot. */
  public Optional<Declaration> find(String name) {
    UserFunctions functions = UserFunctions.of(context);
    return Optional.ofNullable(functions.temporary().get(name))
        .or(() -> FunctionRegistry.builtIns().find(name))
        .or(() -> stored(name).map(function -> functions.permanent(function, context)));
  }

  public Optional<Definition.CreateMacro> macro(String name) {
    return Optional.ofNullable(UserFunctions.of(context).macros().get(name));
  }

  /** Whether the name is a function's or a macro's. It loads no class. */
  public boolean exists(String name) {
    return macro(name).isPresent()
        || UserFunctions.of(context).temporary().containsKey(name)
        || FunctionRegistry.builtIns().find(name).isPresent()
        || stored(name).isPresent();
  }

  /** Every name, those of permanent functions with their database. */
  public Stream<String> names() {
    Stream<String> permanent =
        context.catalog().databaseNames().stream()
            .flatMap(database -> context.catalog().functions(database).stream())
            .map(function -> function.database() + "." + function.name());
    UserFunctions own = UserFunctions.of(context);
    return Streams.concat(
        FunctionRegistry.builtIns().names().stream(),
        own.temporary().keySet().stream(),
        own.macros().keySet().stream(),
        permanent);
  }

  /** What DESCRIBE FUNCTION EXTENDED calls the kind of a function that exists. */
  public String origin(String name) {
    if (UserFunctions.of(context).temporary().containsKey(name)) {
      return "TEMPORARY";
    }
    return FunctionRegistry.builtIns().find(name).isPresent() ? "BUILTIN" : "PERSISTENT";
  }

  public Optional<StoredFunction> stored(String name) {
    return context.catalog().functions(databaseOf(name)).stream()
        .filter(function -> function.name().equals(withoutDatabase(name)))
        .findFirst();
  }

  public String databaseOf(String name) {
    return name.contains(".") ? name.substring(0, name.indexOf('.')) : context.currentDatabase();
  }

  public static String withoutDatabase(String name) {
    return name.substring(name.indexOf('.') + 1);
  }
}
