package dev.skep.functions.declare;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a scalar function on a static method, which has one of two forms.
 *
 * <p>A <em>plain</em> method takes and returns values. Their SQL types follow from the Java types:
 * the primitives, {@code Bytes} (or the slower {@code String}), and the classes of {@code
 * java.time} that {@code Kind} names; {@link Sql} states any other. It is not called when an
 * argument is NULL, and returns a box if it may give NULL. Parameters that are marked {@link State}
 * are no arguments, and come first. Further signatures are marked {@link Overload}.
 *
 * <p>A <em>binder</em> takes a {@link Call} and returns a {@code BoundScalar}. It is for functions
 * that are generic or variadic, that see NULLs, or that prepare something from a constant.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Scalar {
  String name();

  String[] aliases() default {};

  String doc();
}
