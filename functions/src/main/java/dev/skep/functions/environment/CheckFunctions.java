package dev.skep.functions.environment;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;

import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.BoxedFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;

/** Functions with which a script checks itself. */
final class CheckFunctions {
  private CheckFunctions() {}

  @Scalar(
      name = "assert_true",
      doc = "assert_true(condition): NULL if the condition is true. Otherwise the statement fails.")
  @Example(sql = "assert_true(1 < 2)", result = "NULL")
  static BoundScalar assertTrue(Call call) {
    call.requireCount(1).require(0, PRIMITIVE);
    return call.taking(BOOLEAN)
        .returning(VOID)
        .calledOnNull()
        .nondeterministic()
        .boxed(
            arguments -> {
              require(arguments, "ASSERT_TRUE(): assertion failed.");
              return null;
            });
  }

  @Scalar(
      name = "enforce_constraint",
      doc =
          "enforce_constraint(condition): true if the condition is. Otherwise the statement fails as it does for a violated constraint.")
  @Example(sql = "enforce_constraint(1 < 2)", result = "true")
  static BoundScalar enforceConstraint(Call call) {
    call.requireCount(1).require(0, TypeGroup.BOOLEAN);
    return call.taking(BOOLEAN)
        .returning(BOOLEAN)
        .calledOnNull()
        .nondeterministic()
        .boxed(
            arguments -> {
              require(arguments, "Either CHECK or NOT NULL constraint violated!");
              return true;
            });
  }

  private static void require(BoxedFunction.Row arguments, String message) {
    if (!(arguments.find(0) instanceof Boolean holds && holds)) {
      throw FUNCTION_FAILED.of(message);
    }
  }

  @Scalar(name = "typeof", doc = "typeof(x): the name of the value's type.")
  @Example(sql = "typeof(array(1.25))", result = "array<decimal(3,2)>")
  static BoundScalar typeOf(Call call) {
    return call.requireCount(1)
        .takingAsGiven()
        .returning(STRING)
        .calledOnNull()
        .constant(Bytes.of(call.type(0).toString()));
  }
}
