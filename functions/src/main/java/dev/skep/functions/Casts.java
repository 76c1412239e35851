package dev.skep.functions;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;

import dev.skep.core.error.SkepException;
import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Surroundings;
import dev.skep.core.type.Type;
import dev.skep.functions.cast.Conversion;
import dev.skep.functions.cast.Conversions;
import dev.skep.functions.declare.Call;
import dev.skep.functions.number.Doubles;
import java.util.List;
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
    return new Call(NAME, List.of(Argument.of(from)), context)
        .takingAsGiven()
        .returning(to)
        .perThread(
            () -> {
              Conversion conversion = Conversions.create(from, to, context);
              return (arguments, row, result) ->
                  conversion.convert(arguments.column(0), row, result);
            })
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
    return new Call("epoch_seconds", List.of(Argument.of(from)), context)
        .takingAsGiven()
        .returning(to)
        .perRow(
            (arguments, row, result) ->
                result.setDouble(row, Doubles.get(arguments.column(0), row)))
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

  static SkepException impossible(Type from, Type to) {
    return FunctionErrors.INVALID_CAST.of("cannot cast " + from + " to " + to);
  }
}
