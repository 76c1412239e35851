package dev.skep.functions.declare;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares an aggregate on a static method from a {@link Call} to a {@code BoundAggregate}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Aggregate {
  String name();

  String[] aliases() default {};

  String doc();
}
