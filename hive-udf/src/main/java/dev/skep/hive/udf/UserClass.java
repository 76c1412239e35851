package dev.skep.hive.udf;

import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;

import com.google.common.base.Throwables;
import dev.skep.core.error.SkepException;
import dev.skep.core.part.ContextLoader;
import dev.skep.functions.Binder;
import dev.skep.functions.Description;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.declare.Call;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.UDFType;
import org.apache.hadoop.hive.serde2.SerDe;
import org.jspecify.annotations.Nullable;

/** A user's class, under the name that they gave it. All calls into their code go through here. */
record UserClass(String name, Class<?> type) {
  /** Code that calls the user's. */
  @FunctionalInterface
  interface Work<T extends @Nullable Object> {
    T run() throws HiveException, ReflectiveOperationException;
  }

  /** Fits the class to one call. */
  @FunctionalInterface
  interface Adapter<B> {
    B bind(UserClass user, Call call) throws HiveException, ReflectiveOperationException;
  }

  boolean is(Class<?> kind) {
    return kind.isAssignableFrom(type);
  }

  Description describe() {
    var stated = type.getAnnotation(org.apache.hadoop.hive.ql.exec.Description.class);
    String doc =
        stated == null
            ? "Calls " + type.getName() + "."
            : (stated.value() + "\n" + stated.extended()).strip().replace("_FUNC_", name);
    return new Description(name, List.of(), doc, List.of());
  }

  boolean isDeterministic() {
    UDFType stated = type.getAnnotation(UDFType.class);
    return stated == null || (stated.deterministic() && !stated.stateful());
  }

  <B> Binder<B> binder(Adapter<B> adapter) {
    return (arguments, context) ->
        run(() -> adapter.bind(this, Call.ofUserFunction(name, arguments, context)));
  }

  <T> T newInstance(Class<T> kind) throws ReflectiveOperationException {
    return kind.cast(construct(type));
  }

  static Object construct(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  /**
   * Does the work with the user's class loader as the thread's, and names the function if it fails.
   */
  <T extends @Nullable Object> T run(Work<T> work) {
    try (ContextLoader _ = new ContextLoader(type)) {
      return work.run();
    } catch (SkepException e) {
      throw e;
    } catch (UDFArgumentException e) {
      throw FunctionErrors.WRONG_ARGUMENTS.of(name + ": " + e.getMessage()).causedBy(e);
    } catch (HiveException
        | ReflectiveOperationException
        | RuntimeException
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      throw FUNCTION_FAILED
          .of(subject() + " failed: " + explain(Throwables.getRootCause(e)))
          .causedBy(e);
    }
  }

  private String subject() {
    return is(SerDe.class)
        ? "The SerDe " + type.getName()
        : "The function " + name + " (" + type.getName() + ")";
  }

  private String explain(Throwable cause) {
    return Arrays.stream(cause.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith(type.getName()))
        .findFirst()
        .map(frame -> cause + ", at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse(cause.toString());
  }
}
