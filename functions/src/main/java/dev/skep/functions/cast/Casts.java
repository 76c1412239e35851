package dev.skep.functions.cast;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;

import dev.skep.core.error.SkepException;
import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Surroundings;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.functions.number.Doubles;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Conversions between types. {@link Coercion#checkCast} says which of them a user may write. */
public final class Casts {
  /** The name of every cast's {@link BoundScalar}. */
  public static final String NAME = "cast";

  /** A record, since the start-up cache holds no serializable lambda and most statements cast. */
  private record Binding(Type from, Type to, FunctionContext context) implements Recipe {
    @Override
    public Object follow(Surroundings here) {
      return bind(from, to, context).kernels();
    }
  }

  private Casts() {}

  /** Whether there is a conversion. Nested types convert child by child, within one shape. */
  public static boolean exists(Type from, Type to) {
    return Conversions.exists(from, to);
  }

  /**
   * The conversion as a function.
   *
   * @throws SkepException without a place, if there is none
   */
  public static BoundScalar bind(Type from, Type to, FunctionContext context) {
    if (!exists(from, to)) {
      throw impossible(from, to);
    }
    return function(NAME, from, to, () -> Conversions.create(from, to, context))
        .remadeBy(new Binding(from, to, context));
  }

  /**
   * The conversion of an operand of a comparison. It is the cast, except that a timestamp becomes
   * its seconds in UTC with their fraction, where CAST counts whole seconds in the session's zone.
   */
  public static BoundScalar bindForComparison(Type from, Type to, FunctionContext context) {
    if (from != TIMESTAMP || to != DOUBLE) {
      return bind(from, to, context);
    }
    Conversion seconds = (source, row, result) -> result.setDouble(row, Doubles.get(source, row));
    return function("epoch_seconds", from, to, () -> seconds)
        .remadeBy(_ -> bindForComparison(from, to, context).kernels());
  }

  /** The conversion of values as objects, for the use of one thread. */
  public static UnaryOperator<@Nullable Object> converter(
      Type from, Type to, FunctionContext context) {
    if (!exists(from, to)) {
      throw impossible(from, to);
    }
    return Conversions.boxed(from, to, context);
  }

  /** Converts one value. */
  public static @Nullable Object cast(
      @Nullable Object value, Type from, Type to, FunctionContext context) {
    return converter(from, to, context).apply(value);
  }

  private static BoundScalar function(
      String name, Type from, Type to, Supplier<Conversion> conversions) {
    return new BoundScalar(
        new Signature(name, List.of(from)), to, true, true, () -> new Loop(conversions.get()));
  }

  private record Loop(Conversion conversion) implements Kernel {
    @Override
    public void evaluate(Batch arguments, WritableVector result) {
      Vector source = arguments.column(0);
      boolean mayHaveNulls = source.mayHaveNulls();
      for (int row = 0; row < arguments.rows(); row++) {
        if (mayHaveNulls && source.isNull(row)) {
          result.setNull(row);
        } else {
          conversion.convert(source, row, result);
        }
      }
    }
  }

  static SkepException impossible(Type from, Type to) {
    return FunctionErrors.INVALID_CAST.of("cannot cast " + from + " to " + to);
  }
}
