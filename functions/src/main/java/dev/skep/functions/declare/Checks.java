package dev.skep.functions.declare;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.declare.TypeGroup.DATE_TIME;
import static dev.skep.functions.declare.TypeGroup.INTEGRAL;
import static dev.skep.functions.declare.TypeGroup.NUMERIC;
import static dev.skep.functions.declare.TypeGroup.TEXT;

/**
 * Rules for arguments that are stricter than a {@link TypeGroup}. Each passes over an argument that
 * is not given.
 */
public final class Checks {
  private Checks() {}

  /** Like {@link Call#require}, but refuses an untyped NULL, as many of Hive's functions do. */
  public static void requireTyped(Call call, int position, TypeGroup... groups) {
    call.require(position, groups);
    refuseUntypedNull(call, position);
  }

  public static void refuseUntypedNull(Call call, int position) {
    if (position < call.size() && call.type(position) == VOID) {
      throw call.wrongType(position, "of some type (a NULL needs a CAST)");
    }
  }

  /** Requires an integer that is no BIGINT, or an untyped NULL. */
  public static void requireInt(Call call, int position) {
    if (position < call.size()
        && (call.type(position) == BIGINT || !INTEGRAL.contains(call.type(position)))) {
      throw call.wrongType(position, "tinyint, smallint or int");
    }
  }

  /** Requires that every argument is one that Hive turns into a string by itself. */
  public static void requireAllImplicitText(Call call) {
    call.requireAll(TEXT, NUMERIC, DATE_TIME);
  }
}
