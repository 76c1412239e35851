package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Parameters;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.number.Doubles;

/** How aggregates take and read their arguments. */
final class Inputs {
  private Inputs() {}

  /** Requires what Hive's statistics take: numbers, and strings and timestamps as doubles. */
  static Call requireNumbers(Call call) {
    for (int position = 0; position < call.size(); position++) {
      if (call.type(position) != TIMESTAMP) {
        call.require(position, TypeGroup.NUMERIC, TypeGroup.TEXT);
      }
    }
    return call;
  }

  /** The parameter type for {@link Doubles#get}. A cast would read a timestamp otherwise. */
  static Type asDouble(Type given) {
    return given == TIMESTAMP ? TIMESTAMP : DOUBLE;
  }

  /** Has every argument taken for {@link Doubles#get}. */
  static Parameters takingDoubles(Call call) {
    return call.taking(requireNumbers(call).types().stream().map(Inputs::asDouble).toList());
  }

  static boolean anyNull(Batch arguments, int row) {
    for (int index = 0; index < arguments.columns().size(); index++) {
      if (arguments.column(index).isNull(row)) {
        return true;
      }
    }
    return false;
  }

  /** The value of a constant integer that has to be at least {@code least}. */
  static int count(Call call, int position, int least) {
    if (call.require(position, TypeGroup.INTEGRAL).constant(position, INT) instanceof Integer count
        && count >= least) {
      return count;
    }
    throw call.wrongArguments("needs argument " + (position + 1) + " to be at least " + least);
  }
}
