package dev.skep.hive.udf;

import dev.skep.core.type.Type;
import dev.skep.functions.declare.Call;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The overload of a user's method that fits a call best, with a form for each argument. */
record ChosenMethod(Class<?> holder, Method method, List<JavaForm> parameters) {

  static ChosenMethod among(List<Class<?>> holders, String name, Call call) {
    ChosenMethod best =
        holders.stream()
            .flatMap(
                holder ->
                    Arrays.stream(holder.getMethods())
                        .filter(method -> method.getName().equals(name) && !method.isBridge())
                        .flatMap(method -> fit(holder, method, call).stream()))
            .min(
                Comparator.comparing(ChosenMethod::parameterTypes, call::compareFit)
                    .thenComparingInt(ChosenMethod::vagueness)
                    .thenComparing(candidate -> candidate.method().toString()))
            .orElseThrow(call::noMatch);
    best.method().setAccessible(true);
    return best;
  }

  private static Optional<ChosenMethod> fit(Class<?> holder, Method method, Call call) {
    int fixed = fixedCount(method);
    if (method.isVarArgs() ? call.size() < fixed : call.size() != fixed) {
      return Optional.empty();
    }
    List<JavaForm> forms = new ArrayList<>();
    for (int position = 0; position < call.size(); position++) {
      JavaForm.ofParameter(
              position < fixed
                  ? method.getGenericParameterTypes()[position]
                  : repeatedClass(method),
              call.type(position))
          .ifPresent(forms::add);
    }
    return forms.size() == call.size()
        ? Optional.of(new ChosenMethod(holder, method, forms))
        : Optional.empty();
  }

  private static int fixedCount(Method method) {
    return method.getParameterCount() - (method.isVarArgs() ? 1 : 0);
  }

  private static Class<?> repeatedClass(Method method) {
    return method.getParameterTypes()[method.getParameterCount() - 1].getComponentType();
  }

  private int vagueness() {
    return Collections.frequency(Arrays.asList(method.getParameterTypes()), Object.class)
        + (method.isVarArgs() ? 1 : 0);
  }

  List<Type> parameterTypes() {
    return parameters.stream().map(JavaForm::type).toList();
  }

  @Nullable Object invoke(Object receiver, List<@Nullable Object> arguments)
      throws ReflectiveOperationException {
    int fixed = fixedCount(method);
    @Nullable Object[] objects = new Object[method.getParameterCount()];
    for (int position = 0; position < fixed; position++) {
      objects[position] = parameters.get(position).write(arguments.get(position));
    }
    if (method.isVarArgs()) {
      Object rest = Array.newInstance(repeatedClass(method), arguments.size() - fixed);
      for (int position = fixed; position < arguments.size(); position++) {
        Array.set(rest, position - fixed, parameters.get(position).write(arguments.get(position)));
      }
      objects[fixed] = rest;
    }
    return method.invoke(receiver, objects);
  }
}
