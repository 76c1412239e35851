package dev.skep.functions.declare;

import dev.skep.functions.Binder;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.BoundWindow;
import dev.skep.functions.Declaration;
import dev.skep.functions.Description;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the functions that a class declares. */
public final class Declarations {
  private Declarations() {}

  public static List<Declaration> in(Class<?> holder) {
    List<Declaration> declarations = new ArrayList<>();
    Method[] methods = holder.getDeclaredMethods();
    for (Method method : methods) {
      read(method, methods).ifPresent(declarations::add);
    }
    for (var field : holder.getFields()) {
      Syntax syntax = field.getAnnotation(Syntax.class);
      if (syntax != null) {
        declarations.add(
            new Declaration.Syntax(describe(field, syntax.name(), syntax.doc(), syntax.aliases())));
      }
    }
    return declarations;
  }

  private static Optional<Declaration> read(Method method, Method[] siblings) {
    Scalar scalar = method.getAnnotation(Scalar.class);
    if (scalar != null) {
      Binder<BoundScalar> binder =
          method.getReturnType() == BoundScalar.class
              ? binder(scalar.name(), method, BoundScalar.class)
              : new Overloads(scalar.name(), overloads(method, siblings));
      return Optional.of(
          new Declaration.Scalar(
              describe(method, scalar.name(), scalar.doc(), scalar.aliases()), binder));
    }
    Aggregate aggregate = method.getAnnotation(Aggregate.class);
    if (aggregate != null) {
      return Optional.of(
          new Declaration.Aggregate(
              describe(method, aggregate.name(), aggregate.doc(), aggregate.aliases()),
              binder(aggregate.name(), method, BoundAggregate.class)));
    }
    Window window = method.getAnnotation(Window.class);
    if (window != null) {
      return Optional.of(
          new Declaration.Window(
              describe(method, window.name(), window.doc()),
              binder(window.name(), method, BoundWindow.class)));
    }
    Table table = method.getAnnotation(Table.class);
    if (table != null) {
      return Optional.of(
          new Declaration.Table(
              describe(method, table.name(), table.doc(), table.aliases()),
              binder(table.name(), method, BoundTableFunction.class)));
    }
    return Optional.empty();
  }

  private static List<Method> overloads(Method declared, Method[] siblings) {
    List<Method> overloads = new ArrayList<>(List.of(declared));
    for (Method sibling : siblings) {
      if (sibling.getName().equals(declared.getName())
          && sibling.isAnnotationPresent(Overload.class)) {
        overloads.add(sibling);
      }
    }
    return overloads;
  }

  private static Description describe(
      AnnotatedElement element, String name, String doc, String... aliases) {
    List<Description.Sample> examples = new ArrayList<>();
    for (Example example : element.getAnnotationsByType(Example.class)) {
      examples.add(new Description.Sample(example.sql(), example.result()));
    }
    return new Description(name, List.of(aliases), doc, List.copyOf(examples));
  }

  private static <B> Binder<B> binder(String name, Method method, Class<B> bound) {
    method.setAccessible(true);
    return (arguments, context) -> {
      try {
        return bound.cast(method.invoke(null, new Call(name, arguments, context)));
      } catch (ReflectiveOperationException e) {
        throw unwrap(e);
      }
    };
  }

  /** What the invoked code threw, or else the report of a declaration that cannot be invoked. */
  static RuntimeException unwrap(ReflectiveOperationException failure) {
    return failure.getCause() instanceof RuntimeException thrown
        ? thrown
        : new IllegalStateException(failure);
  }
}
