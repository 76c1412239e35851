package dev.skep.functions.math;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;

import com.google.common.math.LongMath;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Overload;
import dev.skep.functions.declare.RowFunction;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.ScalarBuilder;
import dev.skep.functions.declare.TypeGroup;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Powers, logarithms and the like. Each takes any number or string as a DOUBLE. StrictMath gives
 * Hive's last digit.
 */
final class Elementary {
  private static final int LARGEST_FACTORIAL = 20;

  private Elementary() {}

  @Scalar(name = "e", doc = "The base of natural logarithms.")
  @Example(sql = "e()", result = "2.718281828459045")
  static double euler() {
    return Math.E;
  }

  @Scalar(name = "exp", doc = "The number e to a power.")
  @Example(sql = "exp(0)", result = "1.0")
  static double exp(double exponent) {
    return StrictMath.exp(exponent);
  }

  @Scalar(
      name = "power",
      aliases = "pow",
      doc = "The first argument to the power of the second, as a DOUBLE.")
  @Example(sql = "power(2, 10)", result = "1024.0")
  static double power(double base, double exponent) {
    return StrictMath.pow(base, exponent);
  }

  @Scalar(name = "sqrt", doc = "The square root. NULL for a negative number.")
  @Example(sql = "sqrt(2.25)", result = "1.5")
  static @Nullable Double sqrt(double number) {
    return number < 0 ? null : Math.sqrt(number);
  }

  @Scalar(name = "cbrt", doc = "The cube root.")
  @Example(sql = "cbrt(-27)", result = "-3.0")
  static double cbrt(double number) {
    return StrictMath.cbrt(number);
  }

  @Scalar(name = "ln", doc = "The natural logarithm. NULL unless the number is positive.")
  @Example(sql = "ln(1)", result = "0.0")
  static @Nullable Double ln(double number) {
    return number <= 0 ? null : StrictMath.log(number);
  }

  @Scalar(
      name = "log",
      doc =
          "`log(base, x)`: the logarithm of x, or the natural one if no base is given. "
              + "NULL unless x is positive and the base above 1.")
  @Example(sql = "log(2, 8)", result = "3.0")
  static @Nullable Double log(double base, double number) {
    return base <= 1 || number <= 0 ? null : StrictMath.log(number) / StrictMath.log(base);
  }

  @Overload
  static @Nullable Double log(double number) {
    return ln(number);
  }

  @Scalar(name = "log2", doc = "The logarithm to base 2. NULL unless the number is positive.")
  @Example(sql = "log2(8)", result = "3.0")
  static @Nullable Double log2(double number) {
    return log(2, number);
  }

  @Scalar(name = "log10", doc = "The logarithm to base 10. NULL unless the number is positive.")
  @Example(sql = "log10(100)", result = "2.0")
  static @Nullable Double log10(double number) {
    return number <= 0 ? null : StrictMath.log10(number);
  }

  @Scalar(
      name = "factorial",
      doc = "Multiplies the integers from 1 to n. NULL unless n is between 0 and 20.")
  @Example(sql = "factorial(4)", result = "24")
  @Example(sql = "factorial(21)", result = "NULL")
  static @Nullable Long factorial(int number) {
    return number < 0 || number > LARGEST_FACTORIAL ? null : LongMath.factorial(number);
  }

  @Scalar(
      name = "rand",
      doc =
          "A random number from 0 up to 1. With a seed, the rows get Java's sequence for that seed.")
  @Example(sql = "rand(3)", result = "0.731057369148862")
  static BoundScalar rand(Call call) {
    ScalarBuilder rand =
        call.requireCount(0, 1)
            .requireAll(TypeGroup.INTEGRAL)
            .takingAll(BIGINT)
            .returning(DOUBLE)
            .nondeterministic();
    return call.size() == 0
        ? rand.perRow(
            (arguments, row, result) ->
                result.setDouble(row, ThreadLocalRandom.current().nextDouble()))
        : rand.calledOnNull().perThread(SeededSequence::new);
  }

  /** Takes its seed from the first row, where NULL counts as 0. */
  private static final class SeededSequence implements RowFunction {
    private @Nullable Random random;

    @Override
    public void evaluate(Batch arguments, int row, WritableVector result) {
      if (random == null) {
        Vector seeds = arguments.column(0);
        random = new Random(seeds.isNull(row) ? 0 : seeds.getLong(row));
      }
      result.setDouble(row, random.nextDouble());
    }
  }
}
