package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The constant argument that says which percentiles are wanted.
 *
 * @param values null if the argument is NULL, which makes the result NULL
 * @param isArray whether an array was given, and so is returned
 */
record Fractions(@Nullable List<Double> values, boolean isArray) {
  private static final ArrayType DOUBLES = new ArrayType(DOUBLE);

  static Fractions of(Call call, int position) {
    Type given = call.type(position);
    boolean isArray = given.kind() == Kind.ARRAY;
    if (!Coercion.isImplicit(given, isArray ? DOUBLES : DOUBLE)) {
      throw call.wrongType(position, "a number or an array of numbers");
    }
    Object constant = call.constant(position, isArray ? DOUBLES : DOUBLE);
    if (constant == null) {
      return new Fractions(null, isArray);
    }
    List<Double> values = new ArrayList<>();
    for (Object value : isArray ? (List<?>) constant : List.of(constant)) {
      if (!(value instanceof Double fraction && fraction >= 0 && fraction <= 1)) {
        throw call.wrongArguments("needs percentiles from 0 to 1, not " + value);
      }
      values.add(fraction);
    }
    return new Fractions(values, isArray);
  }

  /** The type of the argument, and of the result. */
  Type type() {
    return isArray ? DOUBLES : DOUBLE;
  }

  /** The result, given the percentile for each fraction. */
  @Nullable Object map(DoubleUnaryOperator percentile) {
    if (values == null) {
      return null;
    }
    List<Double> results = values.stream().map(percentile::applyAsDouble).toList();
    return isArray ? results : results.getFirst();
  }
}
