package dev.skep.functions;

import dev.skep.core.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * What the planner knows of one argument of a call.
 *
 * @param value the value of a constant; null for a NULL constant and for what is no constant
 */
public record Argument(Type type, boolean isConstant, @Nullable Object value) {
  /** An argument whose value may differ from row to row. */
  public static Argument of(Type type) {
    return new Argument(type, false, null);
  }

  public static Argument constant(Type type, @Nullable Object value) {
    return new Argument(type, true, value);
  }
}
