package dev.skep.functions;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table function with its types settled. Equality ignores the code.
 *
 * @param output the columns, under the names that Hive gives them when the query gives none
 */
public record BoundTableFunction(
    Signature signature, List<Field> output, Supplier<RowGenerator> generators) {
  public BoundTableFunction {
    output = List.copyOf(output);
  }

  /** The name by which rules for built-ins know it. No function of a user's has one of theirs. */
  public String name() {
    return signature.distinctName();
  }

  public List<Type> parameterTypes() {
    return signature.parameterTypes();
  }

  /** The same function, whose code another process gets from the recipe. */
  public BoundTableFunction remadeBy(Recipe recipe) {
    return new BoundTableFunction(signature, output, new Rebindable<>(generators, recipe));
  }

  /** A generator for the use of one thread. */
  public RowGenerator newGenerator() {
    return generators.get();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoundTableFunction that && signature.equals(that.signature);
  }

  @Override
  public int hashCode() {
    return signature.hashCode();
  }

  @Override
  public String toString() {
    return signature + ": " + output;
  }
}
