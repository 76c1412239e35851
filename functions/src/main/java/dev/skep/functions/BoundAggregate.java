package dev.skep.functions;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.type.Type;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate function with its types settled. Equality ignores the code.
 *
 * @param orderSensitive whether users rely on the order in which the rows arrive
 */
public record BoundAggregate(
    Signature signature,
    Type returnType,
    boolean orderSensitive,
    Supplier<Accumulator> accumulators) {
  /** The name by which rules for built-ins know it. No function of a user's has one of theirs. */
  public String name() {
    return signature.distinctName();
  }

  public List<Type> parameterTypes() {
    return signature.parameterTypes();
  }

  /** The same function, whose code another process gets from the recipe. */
  public BoundAggregate remadeBy(Recipe recipe) {
    return new BoundAggregate(
        signature, returnType, orderSensitive, new Rebindable<>(accumulators, recipe));
  }

  /** The state of a group that has no rows yet. */
  public Accumulator newAccumulator() {
    return accumulators.get();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoundAggregate that && signature.equals(that.signature);
  }

  @Override
  public int hashCode() {
    return signature.hashCode();
  }

  @Override
  public String toString() {
    return signature + ": " + returnType;
  }
}
