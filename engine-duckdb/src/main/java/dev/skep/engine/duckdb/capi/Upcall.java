package dev.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * A Java method that DuckDB calls. An exception that left it would end the JVM, so each is caught
 * and reported through the callback's error slot. As with {@link Api}, one shape serves all.
 */
final class Upcall {
  private static final FunctionDescriptor SHAPE =
      FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
  private static final MethodHandle ENTRY = entry();

  private final Binding body;

  /** Where the callback's last parameter, the error slot, stands. */
  private final int errorPosition;

  /** A callback that is told of a call's arguments, and answers through {@code result}. */
  interface Binding {
    void run(long arguments, long result, long context);
  }

  /** A callback that reads and answers through one handle. */
  interface Step {
    void run(long info);
  }

  private Upcall(Binding body, int errorPosition) {
    this.body = body;
    this.errorPosition = errorPosition;
  }

  /** A pointer to a {@code void (arguments, result, context, error)}. */
  static long binding(Binding body) {
    return new Upcall(body, 3).link();
  }

  /** A pointer to a {@code void (info, context, error)}. */
  static long withContext(Step body) {
    return new Upcall((info, _, _) -> body.run(info), 2).link();
  }

  /** A pointer to a {@code void (info, error)}. */
  static long withoutContext(Step body) {
    return new Upcall((info, _, _) -> body.run(info), 1).link();
  }

  private long link() {
    Api.ERROR_INFO_SET_CODE.link();
    return Linker.nativeLinker().upcallStub(ENTRY.bindTo(this), SHAPE, Arena.global()).address();
  }

  @SuppressWarnings("UnusedMethod") // Reached through ENTRY.
  private void enter(long first, long second, long third, long fourth) {
    try {
      body.run(first, second, third);
    } catch (Throwable failure) {
      report(failure, errorPosition == 1 ? second : errorPosition == 2 ? third : fourth);
    }
  }

  /** Without the code DuckDB would go on as if all were well, so it is set even on a full heap. */
  private static void report(Throwable failure, long errorSlot) {
    long error = Memory.getLong(errorSlot);
    Api.ERROR_INFO_SET_CODE.callWithoutHeap(error, DuckDbException.OUT_OF_MEMORY);
    try (Arena arena = Arena.ofConfined()) {
      Api.ERROR_INFO_SET_TEXT.call(error, Memory.text(arena, Callbacks.describe(failure)));
      if (!(failure instanceof OutOfMemoryError)) {
        Api.ERROR_INFO_SET_CODE.callWithoutHeap(error, DuckDbException.INVALID_INPUT);
      }
    } catch (Throwable _) {
      // The heap is exhausted, as the code says.
    }
  }

  private static MethodHandle entry() {
    try {
      return MethodHandles.lookup().findVirtual(Upcall.class, "enter", SHAPE.toMethodType());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Upcall.enter is missing", e);
    }
  }
}
