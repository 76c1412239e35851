package dev.skep.functions.declare;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.INTERVAL_DAY_TIME;
import static dev.skep.core.type.PrimitiveType.INTERVAL_YEAR_MONTH;
import static dev.skep.core.type.PrimitiveType.SMALLINT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP;
import static dev.skep.core.type.PrimitiveType.TIMESTAMP_LOCAL_TZ;
import static dev.skep.core.type.PrimitiveType.TINYINT;
import static dev.skep.core.type.PrimitiveType.VOID;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.primitives.Primitives;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.functions.cast.Coercion;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One signature of a function that is written as a method over values. */
final class PlainMethod {
  private static final Map<Method, PlainMethod> KNOWN = new ConcurrentHashMap<>();

  private static final Map<Class<?>, Type> SQL_TYPES =
      Map.ofEntries(
          Map.entry(boolean.class, BOOLEAN),
          Map.entry(byte.class, TINYINT),
          Map.entry(short.class, SMALLINT),
          Map.entry(int.class, INT),
          Map.entry(long.class, BIGINT),
          Map.entry(float.class, FLOAT),
          Map.entry(double.class, DOUBLE),
          Map.entry(Bytes.class, STRING),
          Map.entry(String.class, STRING),
          Map.entry(LocalDate.class, DATE),
          Map.entry(LocalDateTime.class, TIMESTAMP),
          Map.entry(Instant.class, TIMESTAMP_LOCAL_TZ),
          Map.entry(Period.class, INTERVAL_YEAR_MONTH),
          Map.entry(Duration.class, INTERVAL_DAY_TIME));

  private final List<Parameter> injected = new ArrayList<>();
  private final List<Parameter> parameters = new ArrayList<>();
  private final List<Type> parameterTypes = new ArrayList<>();
  private final Type returnType;
  private final Supplier<Constructor<?>> kernelConstructor;

  private PlainMethod(Method method) {
    for (Parameter parameter : method.getParameters()) {
      if (parameter.isAnnotationPresent(State.class)) {
        checkArgument(parameters.isEmpty(), "%s has state after an argument", method);
        injected.add(parameter);
      } else {
        parameters.add(parameter);
        parameterTypes.add(sqlType(parameter, parameter.getType()));
      }
    }
    returnType = sqlType(method, Primitives.unwrap(method.getReturnType()));
    kernelConstructor = Suppliers.memoize(() -> KernelCompiler.compile(method, injected.size()));
  }

  static PlainMethod of(Method method) {
    return KNOWN.computeIfAbsent(method, PlainMethod::new);
  }

  List<Type> parameterTypes() {
    return parameterTypes;
  }

  boolean accepts(int position, Type given) {
    Type taken = parameterTypes.get(position);
    From from = parameters.get(position).getAnnotation(From.class);
    return from == null
        ? Coercion.isImplicit(given, taken)
        : given.equals(taken) || given == VOID || TypeGroup.anyContains(from.value(), given);
  }

  BoundScalar bind(String name) {
    return new BoundScalar(
        new Signature(name, parameterTypes), returnType, true, true, this::newKernel);
  }

  private Kernel newKernel() {
    try {
      Object[] state = new Object[injected.size()];
      for (int index = 0; index < state.length; index++) {
        Constructor<?> constructor = injected.get(index).getType().getDeclaredConstructor();
        constructor.setAccessible(true);
        state[index] = constructor.newInstance();
      }
      return (Kernel) kernelConstructor.get().newInstance((Object) state);
    } catch (ReflectiveOperationException e) {
      throw Declarations.unwrap(e);
    }
  }

  private static Type sqlType(AnnotatedElement element, Class<?> javaType) {
    Sql stated = element.getAnnotation(Sql.class);
    return stated != null
        ? Types.parse(stated.value())
        : requireNonNull(SQL_TYPES.get(javaType), () -> element + " needs @Sql");
  }
}
