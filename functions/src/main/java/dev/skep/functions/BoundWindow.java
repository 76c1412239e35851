package dev.skep.functions;

import dev.skep.core.type.Type;
import java.util.List;
import java.util.Locale;

/** A ranking or navigation function with its types settled. It has no code: engines run these. */
public record BoundWindow(Operation operation, List<Type> parameterTypes, Type returnType) {
  /** The functions, each with the arguments that it may have. */
  public enum Operation {
    ROW_NUMBER,
    /** Any arguments mean nothing, here and in the next three. */
    RANK,
    DENSE_RANK,
    PERCENT_RANK,
    CUME_DIST,
    /** The number of tiles. */
    NTILE,
    /** A value, then perhaps a constant distance, then perhaps a default. */
    LEAD,
    LAG,
    /** A value, then perhaps a constant that says whether to skip NULLs. */
    FIRST_VALUE,
    LAST_VALUE
  }

  public BoundWindow {
    parameterTypes = List.copyOf(parameterTypes);
  }

  public String name() {
    return operation.name().toLowerCase(Locale.ROOT);
  }

  /** Whether the window's frame bears on the result; the others see the whole partition. */
  public boolean usesFrame() {
    return operation == Operation.FIRST_VALUE || operation == Operation.LAST_VALUE;
  }
}
