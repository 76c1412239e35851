package dev.skep.functions.declare;

import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The code of a function that first makes something of one text argument, such as a compiled
 * pattern. A constant is prepared once for each thread, and any other value is remembered.
 */
public final class Prepared<T> implements RowFunction {
  /** The code for one row, given what was prepared. */
  @FunctionalInterface
  public interface Code<T> {
    @Nullable Object evaluate(T prepared, BoxedFunction.Row arguments);
  }

  private final int position;
  private final boolean isConstant;
  private final Code<T> code;
  private final Remembered<T> remembered;
  private @Nullable T latest;

  private Prepared(int position, boolean isConstant, Function<Bytes, T> preparer, Code<T> code) {
    this.position = position;
    this.isConstant = isConstant;
    this.remembered = new Remembered<>(preparer);
    this.code = code;
  }

  /**
   * For {@link ScalarBuilder#perThread}. What the preparer makes serves one thread, and it is not
   * made before a row needs it, so a bad pattern in a branch that is never taken does no harm.
   */
  public static <T> Supplier<RowFunction> from(
      Call call, int position, Function<Bytes, T> preparer, Code<T> code) {
    boolean isConstant = call.isConstant(position) && call.constant(position) != null;
    return () -> new Prepared<>(position, isConstant, preparer, code);
  }

  @Override
  public void evaluate(Batch arguments, int row, WritableVector result) {
    if (latest == null || !isConstant) {
      latest = remembered.get(arguments.column(position).getBytes(row));
    }
    Results.set(result, row, code.evaluate(latest, new BoxedFunction.Row(arguments, row)));
  }
}
