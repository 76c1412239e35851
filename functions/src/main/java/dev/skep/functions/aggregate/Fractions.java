package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The argument that says which percentiles are wanted.
 *
 * @param isArray whether an array was given, and so is returned
 */
record Fractions(List<Double> values, boolean isArray) implements Serializable {
  private static final ArrayType DOUBLES = new ArrayType(DOUBLE);

  /** The type as which the argument is taken, which is that of the result too. */
  static Type type(Call call, int position) {
    Type type = call.type(position).kind() == Kind.ARRAY ? DOUBLES : DOUBLE;
    if (!Coercion.isImplicit(call.type(position), type)) {
      throw call.wrongType(position, "a number or an array of numbers");
    }
    return type;
  }

  /** Those of an argument that has to be a constant. Null if it is NULL. */
  static @Nullable Fractions ofConstant(Call call, int position) {
    return of(call.constant(position, type(call, position)));
  }

  /** Those of a value of the argument's {@link #type}. Null if it is NULL. */
  static @Nullable Fractions of(@Nullable Object argument) {
    if (argument == null) {
      return null;
    }
    List<Double> values = new ArrayList<>();
    for (Object value : argument instanceof List<?> several ? several : List.of(argument)) {
      if (!(value instanceof Double fraction && fraction >= 0 && fraction <= 1)) {
        throw FunctionErrors.WRONG_ARGUMENTS.of("percentiles go from 0 to 1, not " + value);
      }
      values.add(fraction);
    }
    return new Fractions(values, argument instanceof List);
  }

  /** The result, given the percentile for each fraction. */
  Object map(DoubleUnaryOperator percentile) {
    List<Double> results = values.stream().map(percentile::applyAsDouble).toList();
    return isArray ? results : results.getFirst();
  }
}
