package dev.skep.functions.environment;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.SMALLINT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.TINYINT;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import com.google.common.base.Throwables;
import com.google.common.primitives.Primitives;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.declare.BoxedFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Remembered;
import dev.skep.functions.declare.Results;
import dev.skep.functions.declare.Scalar;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that call a method of Java. */
final class ReflectionFunctions {
  private static final Map<Class<?>, Type> RESULT_TYPES =
      Map.of(
          Boolean.class,
          BOOLEAN,
          Byte.class,
          TINYINT,
          Short.class,
          SMALLINT,
          Integer.class,
          INT,
          Long.class,
          BIGINT,
          Float.class,
          FLOAT,
          Double.class,
          DOUBLE,
          String.class,
          STRING,
          byte[].class,
          BINARY);

  /** A method, with the object to call it on unless it is static. */
  private record Target(Method method, @Nullable Object receiver) {}

  private ReflectionFunctions() {}

  @Scalar(
      name = "reflect",
      aliases = "java_method",
      doc =
          "reflect(class, method, a, ...): the result of a public Java method as a string, or NULL if it throws. A method that is not static is called on a new object.")
  @Example(sql = "reflect('java.net.URLDecoder', 'decode', 'a%20b', 'UTF-8')", result = "a b")
  static BoundScalar reflect(Call call) {
    call.requireCount(2, Call.MANY).requireAll(PRIMITIVE);
    for (int position = 0; position < 2; position++) {
      if (call.type(position) != STRING) {
        throw call.wrongType(position, "string");
      }
    }
    return call.takingAsGiven()
        .returning(STRING)
        .calledOnNull()
        .nondeterministic()
        .perThread(
            () -> {
              Remembered<Remembered<Target>> targets =
                  new Remembered<>(
                      className ->
                          new Remembered<>(
                              name -> findTarget(className.toString(), name.toString(), call)));
              return (columns, row, result) -> {
                BoxedFunction.Row arguments = new BoxedFunction.Row(columns, row);
                if (!(arguments.find(0) instanceof Bytes className
                    && arguments.find(1) instanceof Bytes name)) {
                  throw FUNCTION_FAILED.of("reflect takes no NULL for a class or method");
                }
                Results.set(
                    result,
                    row,
                    invokeForText(
                        targets.get(className).get(name), javaArguments(arguments, call)));
              };
            });
  }

  private static Target findTarget(String className, String name, Call call) {
    Class<?> holder = findClass(className, call.context());
    Method method = findMethod(holder, name, call);
    try {
      return new Target(
          method,
          Modifier.isStatic(method.getModifiers()) ? null : holder.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw FUNCTION_FAILED.of("reflect cannot make an object of " + className).causedBy(e);
    }
  }

  /** The jars come last, since they are slow to open and most calls are to Java's own classes. */
  private static Class<?> findClass(String name, FunctionContext context) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException _) {
      return context.jarClasses().apply(name);
    }
  }

  private static @Nullable String invokeForText(Target target, @Nullable Object[] arguments) {
    try {
      return String.valueOf(target.method().invoke(target.receiver(), arguments));
    } catch (InvocationTargetException | IllegalArgumentException e) {
      return null;
    } catch (IllegalAccessException | LinkageError e) {
      throw FUNCTION_FAILED
          .of("reflect cannot call " + target.method() + ": " + Throwables.getRootCause(e))
          .causedBy(e);
    }
  }

  @Scalar(
      name = "reflect2",
      doc =
          "reflect2(x, method, a, ...): the result of a Java method of the value itself, in the method's own type. The name is a constant.")
  @Example(sql = "reflect2('banana', 'lastIndexOf', 'n')", result = "4")
  static BoundScalar reflect2(Call call) {
    call.requireCount(2, Call.MANY).requireAll(PRIMITIVE).require(1, TEXT);
    Method method = findMethod(javaClass(call.type(0)), String.valueOf(call.constant(1)), call);
    Type type = RESULT_TYPES.get(Primitives.wrap(method.getReturnType()));
    if (type == null) {
      throw call.wrongArguments(
          "has no type for the "
              + method.getReturnType().getSimpleName()
              + " that "
              + method.getName()
              + " returns");
    }
    return call.takingAsGiven()
        .returning(type)
        .calledOnNull()
        .boxed(
            arguments -> {
              Object receiver = javaValue(arguments, 0, call);
              try {
                return switch (receiver == null
                    ? null
                    : method.invoke(receiver, javaArguments(arguments, call))) {
                  case null -> null;
                  case String text -> Bytes.of(text);
                  case byte[] bytes -> Bytes.wrap(bytes);
                  case Object other -> other;
                };
              } catch (ReflectiveOperationException | IllegalArgumentException e) {
                throw FUNCTION_FAILED
                    .of(
                        "reflect2 failed in "
                            + method.getName()
                            + ": "
                            + Throwables.getRootCause(e))
                    .causedBy(e);
              }
            });
  }

  /**
   * The method that takes the arguments from the third on without widening, and is the most
   * specific.
   */
  private static Method findMethod(Class<?> holder, String name, Call call) {
    List<Class<?>> given =
        call.types().stream().skip(2).<Class<?>>map(ReflectionFunctions::javaClass).toList();
    return Arrays.stream(holder.getMethods())
        .filter(
            method -> method.getName().equals(name) && method.getParameterCount() == given.size())
        .filter(method -> countParameters(method, given, Class::isAssignableFrom) == given.size())
        .max(
            Comparator.comparingLong(
                    (Method method) -> countParameters(method, given, Class::equals))
                .thenComparing(method -> !method.isBridge()))
        .orElseThrow(
            () ->
                call.wrongArguments(
                    "finds no method "
                        + name
                        + " of "
                        + holder.getName()
                        + " for "
                        + call.types().subList(2, call.size())));
  }

  private static long countParameters(
      Method method, List<Class<?>> given, BiPredicate<Class<?>, Class<?>> test) {
    Class<?>[] taken = method.getParameterTypes();
    return IntStream.range(0, taken.length)
        .filter(index -> test.test(Primitives.wrap(taken[index]), given.get(index)))
        .count();
  }

  private static Class<?> javaClass(Type type) {
    return switch (type.kind()) {
      case VOID -> Void.class;
      case DECIMAL -> BigDecimal.class;
      case DATE, TIMESTAMP -> ReflectedTime.class;
      default ->
          RESULT_TYPES.entrySet().stream()
              .filter(entry -> entry.getValue().equals(type))
              .<Class<?>>map(Map.Entry::getKey)
              .findAny()
              .orElse(String.class);
    };
  }

  private static @Nullable Object[] javaArguments(BoxedFunction.Row arguments, Call call) {
    @Nullable Object[] values = new Object[arguments.size() - 2];
    for (int index = 0; index < values.length; index++) {
      values[index] = javaValue(arguments, index + 2, call);
    }
    return values;
  }

  private static @Nullable Object javaValue(BoxedFunction.Row arguments, int position, Call call) {
    Type type = call.type(position);
    Object value = arguments.find(position);
    Supplier<String> text = () -> new ValuePrinter(call.context().timeZone()).display(type, value);
    return switch (value) {
      case null -> null;
      case Bytes bytes -> type == BINARY ? bytes.toByteArray() : bytes.toString();
      case LocalDate date -> new ReflectedTime(date.atStartOfDay(), text.get());
      case LocalDateTime time -> new ReflectedTime(time, text.get());
      default -> value instanceof Number || value instanceof Boolean ? value : text.get();
    };
  }
}
