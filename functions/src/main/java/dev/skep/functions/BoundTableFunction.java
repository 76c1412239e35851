package dev.skep.functions;

import static java.util.Objects.requireNonNull;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.core.value.StructValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A table function with its types settled. Equality ignores the code.
 *
 * @param output the columns, under the names that Hive gives them when the query gives none
 * @param needsAllRows whether some rows come only after the last row of arguments
 */
public record BoundTableFunction(
    Signature signature,
    List<Field> output,
    boolean needsAllRows,
    Supplier<RowGenerator> generators) {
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
    return new BoundTableFunction(
        signature, output, needsAllRows, new Rebindable<>(generators, recipe));
  }

  /** A generator for the use of one thread. */
  public RowGenerator newGenerator() {
    return generators.get();
  }

  /**
   * The function that takes all rows of arguments at once, as an array of structs, and runs one
   * generator over them to its end. Engines do not tell a generator which row is its last.
   */
  public BoundTableFunction overAllRows(Type rowsType) {
    Code<RowGenerator> whole =
        () -> arguments -> run((List<?>) requireNonNull(arguments.getFirst()));
    return new BoundTableFunction(
        new Signature(
            signature.name(), List.of(rowsType), signature.constants(), signature.fromJar()),
        output,
        false,
        whole);
  }

  private List<StructValue> run(List<?> arguments) {
    RowGenerator generator = newGenerator();
    List<StructValue> rows = new ArrayList<>();
    for (Object row : arguments) {
      rows.addAll(generator.rows(((StructValue) row).fields()));
    }
    rows.addAll(generator.finish());
    return rows;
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
