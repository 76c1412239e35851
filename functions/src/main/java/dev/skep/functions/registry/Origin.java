package dev.skep.functions.registry;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Surroundings;
import dev.skep.functions.Argument;
import dev.skep.functions.Declaration;
import dev.skep.functions.Description;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.UserClasses;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where any process finds a function's declaration.
 *
 * @param userClass null for a built-in
 */
public record Origin(String name, @Nullable String userClass) {
  /** The same declaration, whose bound functions can go to other processes. */
  public Declaration mark(Declaration declaration) {
    Description description = declaration.description();
    return switch (declaration) {
      case Declaration.Scalar scalar ->
          new Declaration.Scalar(
              description,
              (arguments, context) ->
                  scalar.bind(arguments, context).remadeBy(new Binding(this, arguments)));
      case Declaration.Aggregate aggregate ->
          new Declaration.Aggregate(
              description,
              (arguments, context) ->
                  aggregate.bind(arguments, context).remadeBy(new Binding(this, arguments)));
      case Declaration.Table table ->
          new Declaration.Table(
              description,
              (arguments, context) ->
                  table.bind(arguments, context).remadeBy(new Binding(this, arguments)));
      case Declaration.Window _, Declaration.Syntax _ -> declaration;
    };
  }

  private Declaration find(Surroundings here) {
    return userClass == null
        ? FunctionRegistry.builtIns().find(name).orElseThrow()
        : here.get(UserClasses.class).declare(name, userClass);
  }

  private record Binding(Origin origin, List<Argument> arguments) implements Recipe {
    @Override
    public Object follow(Surroundings here) {
      FunctionContext context = here.get(FunctionContext.class);
      return switch (origin.find(here)) {
        case Declaration.Scalar scalar -> scalar.bind(arguments, context).kernels();
        case Declaration.Aggregate aggregate -> aggregate.bind(arguments, context).accumulators();
        case Declaration.Table table -> table.bind(arguments, context).generators();
        case Declaration.Window _, Declaration.Syntax _ ->
            throw new IllegalStateException(origin + " has no code");
      };
    }
  }
}
