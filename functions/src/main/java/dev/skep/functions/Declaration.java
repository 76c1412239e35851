package dev.skep.functions;

import java.util.List;

/** A function that has a name, before the types of its arguments are known. */
public sealed interface Declaration {
  Description description();

  /** The canonical name, in lower case. */
  default String name() {
    return description().name();
  }

  default List<String> aliases() {
    return description().aliases();
  }

  default String doc() {
    return description().doc();
  }

  default List<Description.Sample> examples() {
    return description().examples();
  }

  /** Gives one value for each row. */
  record Scalar(Description description, Binder<BoundScalar> binder) implements Declaration {
    public BoundScalar bind(List<Argument> arguments, FunctionContext context) {
      return binder.bind(arguments, context);
    }
  }

  /** Gives one value for a group or a window frame. {@code count(*)} has no arguments. */
  record Aggregate(Description description, Binder<BoundAggregate> binder) implements Declaration {
    public BoundAggregate bind(List<Argument> arguments, FunctionContext context) {
      return binder.bind(arguments, context);
    }
  }

  /** Ranks a row in its window, or takes a value from another row of it. */
  record Window(Description description, Binder<BoundWindow> binder) implements Declaration {
    public BoundWindow bind(List<Argument> arguments, FunctionContext context) {
      return binder.bind(arguments, context);
    }
  }

  /** Gives any number of rows for each row. */
  record Table(Description description, Binder<BoundTableFunction> binder) implements Declaration {
    public BoundTableFunction bind(List<Argument> arguments, FunctionContext context) {
      return binder.bind(arguments, context);
    }
  }

  /** What Hive lists as a function but the planner has a node of its own for, such as AND or IF. */
  record Syntax(Description description) implements Declaration {}
}
