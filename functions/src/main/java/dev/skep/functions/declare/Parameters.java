package dev.skep.functions.declare;

import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.RowGenerator;
import dev.skep.functions.Signature;
import java.util.List;
import java.util.function.Supplier;

/** A call whose parameter types are chosen. What it gives is chosen next. */
public final class Parameters {
  private final Call call;
  private final List<Type> types;

  Parameters(Call call, List<Type> types) {
    this.call = call;
    this.types = types;
  }

  /** Goes on to a scalar function. */
  public ScalarBuilder returning(Type returnType) {
    return new ScalarBuilder(this, returnType);
  }

  /** Makes an aggregate for which the order of rows does not matter. */
  public BoundAggregate aggregating(Type returnType, Supplier<Accumulator> accumulators) {
    return new BoundAggregate(signature(), returnType, false, accumulators);
  }

  /** Makes an aggregate that must get its rows in the order of its input. */
  public BoundAggregate aggregatingInOrder(Type returnType, Supplier<Accumulator> accumulators) {
    return new BoundAggregate(signature(), returnType, true, accumulators);
  }

  /** Makes a table function. The supplier is asked once for each thread. */
  public BoundTableFunction generating(List<Field> output, Supplier<RowGenerator> generators) {
    return new BoundTableFunction(signature(), output, false, generators);
  }

  /** Makes a table function that gives rows after its last input too, and so runs on one thread. */
  public BoundTableFunction generatingToTheEnd(
      List<Field> output, Supplier<RowGenerator> generators) {
    return new BoundTableFunction(signature(), output, true, generators);
  }

  Signature signature() {
    return call.signature(types);
  }
}
