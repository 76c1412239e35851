package dev.skep.functions.declare;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes, on an enum constant, what Hive lists as a function but the planner itself implements.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Syntax {
  String name();

  String[] aliases() default {};

  String doc();
}
