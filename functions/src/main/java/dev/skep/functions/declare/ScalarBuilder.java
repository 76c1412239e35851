package dev.skep.functions.declare;

import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A scalar function whose types are chosen, and which lacks only its code. */
public final class ScalarBuilder {
  private final Parameters parameters;
  private final Type returnType;
  private boolean deterministic = true;
  private boolean propagatesNull = true;

  ScalarBuilder(Parameters parameters, Type returnType) {
    this.parameters = parameters;
    this.returnType = returnType;
  }

  /** Has the code see NULL arguments, which otherwise make the result NULL. */
  public ScalarBuilder calledOnNull() {
    propagatesNull = false;
    return this;
  }

  /** Forbids the planner to fold, merge or repeat calls. */
  public ScalarBuilder nondeterministic() {
    deterministic = false;
    return this;
  }

  /** Ends with code that has no state. */
  public BoundScalar perRow(RowFunction function) {
    return perThread(() -> function);
  }

  /** Ends with code that has state, such as a matcher or a buffer, made once for each thread. */
  public BoundScalar perThread(Supplier<RowFunction> functions) {
    boolean skipNulls = propagatesNull;
    return new BoundScalar(
        parameters.signature(),
        returnType,
        deterministic,
        propagatesNull,
        () -> new RowLoop(functions.get(), skipNulls));
  }

  /** Ends with code over objects that has no state. */
  public BoundScalar boxed(BoxedFunction function) {
    return perRow(
        (arguments, row, result) ->
            result.set(row, function.evaluate(new BoxedFunction.Row(arguments, row))));
  }

  /** Ends with a result that is the same for every row. */
  public BoundScalar constant(@Nullable Object value) {
    return perRow((arguments, row, result) -> result.set(row, value));
  }

  private record RowLoop(RowFunction function, boolean skipNulls) implements Kernel {
    @Override
    public void evaluate(Batch arguments, WritableVector result) {
      Vector[] nullable = new Vector[arguments.columns().size()];
      int count = 0;
      for (Vector column : arguments.columns()) {
        if (skipNulls && column.mayHaveNulls()) {
          nullable[count++] = column;
        }
      }
      for (int row = 0; row < arguments.rows(); row++) {
        int present = 0;
        while (present < count && !nullable[present].isNull(row)) {
          present++;
        }
        if (present < count) {
          result.setNull(row);
        } else {
          function.evaluate(arguments, row, result);
        }
      }
    }
  }
}
