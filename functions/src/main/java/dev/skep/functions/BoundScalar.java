package dev.skep.functions;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A scalar function with its types settled. It holds its statement's context, so it serves that
 * statement only. Equality ignores the code, which follows from the rest.
 *
 * @param deterministic whether equal arguments give equal results throughout the statement
 * @param propagatesNull whether the result is known to be NULL when any argument is
 */
public record BoundScalar(
    Signature signature,
    Type returnType,
    boolean deterministic,
    boolean propagatesNull,
    Supplier<Kernel> kernels) {
  /** The name by which rules for built-ins know it. No function of a user's has one of theirs. */
  public String name() {
    return signature.distinctName();
  }

  public List<Type> parameterTypes() {
    return signature.parameterTypes();
  }

  /** The same function, whose code another process gets from the recipe. */
  public BoundScalar remadeBy(Recipe recipe) {
    return new BoundScalar(
        signature, returnType, deterministic, propagatesNull, new Rebindable<>(kernels, recipe));
  }

  /** A kernel for the use of one thread. */
  public Kernel newKernel() {
    return kernels.get();
  }

  /** The result for one row of values of the parameter types, as constant folding needs it. */
  public @Nullable Object evaluate(List<? extends @Nullable Object> arguments) {
    List<HeapVector> columns = new ArrayList<>();
    for (int index = 0; index < arguments.size(); index++) {
      columns.add(HeapVector.of(parameterTypes().get(index), arguments.get(index)));
    }
    HeapVector result = new HeapVector(returnType, 1);
    newKernel().evaluate(new Batch(columns, 1), result);
    return result.get(0);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoundScalar that
        && signature.equals(that.signature)
        && returnType.equals(that.returnType);
  }

  @Override
  public int hashCode() {
    return 31 * signature.hashCode() + returnType.hashCode();
  }

  @Override
  public String toString() {
    return signature + ": " + returnType;
  }
}
