package dev.skep.functions.declare;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A use of the function, which the documentation shows and a test runs. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.FIELD})
@Repeatable(Example.Several.class)
public @interface Example {
  /** What follows SELECT: an expression, and a FROM clause if it needs rows. */
  String sql();

  /** What Hive's command line prints, with a line break between rows. */
  String result();

  /** Holds the examples of a function that has more than one. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target({ElementType.METHOD, ElementType.FIELD})
  @interface Several {
    Example[] value();
  }
}
