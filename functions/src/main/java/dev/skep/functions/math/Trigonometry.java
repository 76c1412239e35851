package dev.skep.functions.math;

import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * Functions of angles, which are in radians. StrictMath gives Hive's last digit, on any processor.
 */
final class Trigonometry {
  private Trigonometry() {}

  @Scalar(name = "pi", doc = "The ratio of a circle's circumference to its diameter.")
  @Example(sql = "pi()", result = "3.141592653589793")
  static double pi() {
    return Math.PI;
  }

  @Scalar(name = "degrees", doc = "Converts radians to degrees.")
  @Example(sql = "degrees(pi())", result = "180.0")
  static double degrees(double radians) {
    return Math.toDegrees(radians);
  }

  @Scalar(name = "radians", doc = "Converts degrees to radians.")
  @Example(sql = "radians(180)", result = "3.141592653589793")
  static double radians(double degrees) {
    return Math.toRadians(degrees);
  }

  @Scalar(name = "sin", doc = "The sine of an angle in radians.")
  @Example(sql = "sin(pi() / 2)", result = "1.0")
  static double sin(double angle) {
    return StrictMath.sin(angle);
  }

  @Scalar(name = "cos", doc = "The cosine of an angle in radians.")
  @Example(sql = "cos(0)", result = "1.0")
  static double cos(double angle) {
    return StrictMath.cos(angle);
  }

  @Scalar(name = "tan", doc = "The tangent of an angle in radians.")
  @Example(sql = "tan(0)", result = "0.0")
  static double tan(double angle) {
    return StrictMath.tan(angle);
  }

  @Scalar(name = "asin", doc = "The angle that has this sine. NULL outside -1 to 1.")
  @Example(sql = "asin(1)", result = "1.5707963267948966")
  static @Nullable Double asin(double sine) {
    return Math.abs(sine) > 1 ? null : StrictMath.asin(sine);
  }

  @Scalar(name = "acos", doc = "The angle that has this cosine. NULL outside -1 to 1.")
  @Example(sql = "acos(1)", result = "0.0")
  static @Nullable Double acos(double cosine) {
    return Math.abs(cosine) > 1 ? null : StrictMath.acos(cosine);
  }

  @Scalar(name = "atan", doc = "The angle that has this tangent.")
  @Example(sql = "atan(1)", result = "0.7853981633974483")
  static double atan(double tangent) {
    return StrictMath.atan(tangent);
  }

  @Scalar(name = "sinh", doc = "The hyperbolic sine.")
  @Example(sql = "sinh(0)", result = "0.0")
  static double sinh(double number) {
    return StrictMath.sinh(number);
  }

  @Scalar(name = "cosh", doc = "The hyperbolic cosine.")
  @Example(sql = "cosh(0)", result = "1.0")
  static double cosh(double number) {
    return StrictMath.cosh(number);
  }

  @Scalar(name = "tanh", doc = "The hyperbolic tangent.")
  @Example(sql = "tanh(0)", result = "0.0")
  static double tanh(double number) {
    return StrictMath.tanh(number);
  }
}
