package dev.skep.engine.duckdb.capi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@code duckdb_v2.h} that Skep calls, named without their prefix.
 *
 * <p>Each takes at most seven pointers or integers and returns an error code. All are called
 * through one handle of that shape, because linking a shape costs milliseconds at every start. That
 * is sound on each supported platform, where a callee ignores the arguments that it does not have.
 */
enum Api {
  AGGREGATE_FUNCTION_BIND_SET_RETURN_TYPE,
  AGGREGATE_FUNCTION_COMBINE_GET_BIND_DATA,
  AGGREGATE_FUNCTION_COMBINE_GET_SOURCES,
  AGGREGATE_FUNCTION_COMBINE_GET_STATE_COUNT,
  AGGREGATE_FUNCTION_COMBINE_GET_TARGETS,
  AGGREGATE_FUNCTION_CREATE,
  AGGREGATE_FUNCTION_DESTROY,
  AGGREGATE_FUNCTION_DESTROY_GET_BIND_DATA,
  AGGREGATE_FUNCTION_DESTROY_GET_STATES,
  AGGREGATE_FUNCTION_DESTROY_GET_STATE_COUNT,
  AGGREGATE_FUNCTION_FINALIZE_GET_BIND_DATA,
  AGGREGATE_FUNCTION_FINALIZE_GET_RESULT,
  AGGREGATE_FUNCTION_FINALIZE_GET_RESULT_OFFSET,
  AGGREGATE_FUNCTION_FINALIZE_GET_STATES,
  AGGREGATE_FUNCTION_FINALIZE_GET_STATE_COUNT,
  AGGREGATE_FUNCTION_GET_SIGNATURE,
  AGGREGATE_FUNCTION_INIT_GET_STATES,
  AGGREGATE_FUNCTION_INIT_GET_STATE_COUNT,
  AGGREGATE_FUNCTION_SET_BIND_CALLBACK,
  AGGREGATE_FUNCTION_SET_COMBINE_CALLBACK,
  AGGREGATE_FUNCTION_SET_DESTROY_CALLBACK,
  AGGREGATE_FUNCTION_SET_FINALIZE_CALLBACK,
  AGGREGATE_FUNCTION_SET_INIT_CALLBACK,
  AGGREGATE_FUNCTION_SET_NAME,
  AGGREGATE_FUNCTION_SET_PROPERTY,
  AGGREGATE_FUNCTION_SET_SIZE_CALLBACK,
  AGGREGATE_FUNCTION_SET_UPDATE_CALLBACK,
  AGGREGATE_FUNCTION_SIZE_SET_STATE_SIZE,
  AGGREGATE_FUNCTION_UPDATE_GET_ARG,
  AGGREGATE_FUNCTION_UPDATE_GET_BIND_DATA,
  AGGREGATE_FUNCTION_UPDATE_GET_ROW_COUNT,
  AGGREGATE_FUNCTION_UPDATE_GET_STATES,
  ARENA_ALLOCATE,
  CONNECTION_CREATE,
  CONNECTION_DESTROY,
  CONNECTION_GET_FACTORY,
  CONNECTION_INTERRUPT,
  CONNECTION_REGISTER_AGGREGATE_FUNCTION,
  CONNECTION_REGISTER_SCALAR_FUNCTION,
  CONNECTION_REGISTER_TABLE_FUNCTION,
  CONTEXT_GET_FACTORY,
  DATA_CHUNK_DESTROY,
  DATA_CHUNK_GET_SIZE,
  DATA_CHUNK_GET_VECTOR,
  ENVIRONMENT_CREATE,
  ENVIRONMENT_DESTROY,
  ERROR_INFO_DESTROY,
  ERROR_INFO_GET_TEXT,
  ERROR_INFO_SET_CODE,
  ERROR_INFO_SET_TEXT,
  FACTORY_CREATE_TYPE_FROM_ID,
  FACTORY_CREATE_TYPE_FROM_TEXT,
  FUNCTION_BIND_GET_ARG_VALUE,
  FUNCTION_BIND_SET_BIND_DATA,
  FUNCTION_SIGNATURE_ADD_PARAMETER,
  FUNCTION_SIGNATURE_SET_RETURN_TYPE,
  INSTANCE_ATTACH,
  INSTANCE_CREATE_WITH_OPTIONS,
  INSTANCE_DESTROY,
  LOGICAL_TYPE_DESTROY,
  PARSE_SQL,
  RESULT_DESTROY,
  RESULT_FETCH_CHUNK,
  SCALAR_FUNCTION_CREATE,
  SCALAR_FUNCTION_DESTROY,
  SCALAR_FUNCTION_EXEC_GET_ARG,
  SCALAR_FUNCTION_EXEC_GET_RESULT,
  SCALAR_FUNCTION_EXEC_GET_ROW_COUNT,
  SCALAR_FUNCTION_GET_SIGNATURE,
  SCALAR_FUNCTION_RESOLVE_TYPES_SET_RETURN_TYPE,
  SCALAR_FUNCTION_SET_EXEC_CALLBACK,
  SCALAR_FUNCTION_SET_NAME,
  SCALAR_FUNCTION_SET_PROPERTY,
  SCALAR_FUNCTION_SET_RESOLVE_TYPES_CALLBACK,
  SQL_STATEMENT_DESTROY,
  STATEMENT_EXECUTE,
  STATEMENT_ITERATOR_DESTROY,
  STATEMENT_ITERATOR_NEXT,
  TABLE_FUNCTION_BIND_ADD_RESULT_COLUMN,
  TABLE_FUNCTION_BIND_SET_CARDINALITY,
  TABLE_FUNCTION_CREATE,
  TABLE_FUNCTION_DESTROY,
  TABLE_FUNCTION_EXEC_GET_LOCAL_STATE,
  TABLE_FUNCTION_EXEC_GET_OUTPUT_CHUNK,
  TABLE_FUNCTION_GET_SIGNATURE,
  TABLE_FUNCTION_INIT_GLOBAL_GET_BIND_DATA,
  TABLE_FUNCTION_INIT_GLOBAL_SET_GLOBAL_STATE,
  TABLE_FUNCTION_INIT_GLOBAL_SET_MAX_THREADS,
  TABLE_FUNCTION_INIT_LOCAL_GET_GLOBAL_STATE,
  TABLE_FUNCTION_INIT_LOCAL_SET_LOCAL_STATE,
  TABLE_FUNCTION_PARTITION_DATA_GET_LOCAL_STATE,
  TABLE_FUNCTION_PARTITION_DATA_SET_BATCH_INDEX,
  TABLE_FUNCTION_SET_BIND_CALLBACK,
  TABLE_FUNCTION_SET_EXEC_CALLBACK,
  TABLE_FUNCTION_SET_INIT_GLOBAL_CALLBACK,
  TABLE_FUNCTION_SET_INIT_LOCAL_CALLBACK,
  TABLE_FUNCTION_SET_NAME,
  TABLE_FUNCTION_SET_PARTITION_DATA_CALLBACK,
  VALUE_DESTROY,
  VALUE_GET_BIGINT,
  VECTOR_FLATTEN,
  VECTOR_FLAT_GET_VALIDITY_MUTABLE,
  VECTOR_GET_ARENA,
  VECTOR_GET_CHILD,
  VECTOR_GET_DATA_MUTABLE,
  VECTOR_GET_VIEW,
  VECTOR_SET_SIZE;

  private static final int MAX_ARGUMENTS = 7;
  private static final SymbolLookup LIBRARY = NativeLibrary.load();
  private static final MethodHandle ANY_FUNCTION =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
                  JAVA_LONG));

  // Threads that race to look the symbol up find the same address.
  @SuppressWarnings("ImmutableEnumChecker")
  private @Nullable MemorySegment symbol;

  /** Calls a function whose last parameter, which is not given here, receives its error. */
  void call(long... arguments) {
    try (Arena arena = Arena.ofConfined()) {
      long error = arena.allocate(Long.BYTES, Long.BYTES).address();
      long[] all = Arrays.copyOf(arguments, MAX_ARGUMENTS);
      all[arguments.length] = error;
      check(invoke(all), error);
    }
  }

  /** Calls a function whose last two parameters receive its result, of 8 bytes, and its error. */
  long get(long... arguments) {
    try (Arena arena = Arena.ofConfined()) {
      long result = arena.allocate(2L * Long.BYTES, Long.BYTES).address();
      long error = result + Long.BYTES;
      long[] all = Arrays.copyOf(arguments, MAX_ARGUMENTS);
      all[arguments.length] = result;
      all[arguments.length + 1] = error;
      check(invoke(all), error);
      return Memory.getLong(result);
    }
  }

  /** Calls a function that takes the address of a handle and frees it. */
  void destroy(long handle) {
    try (Arena arena = Arena.ofConfined()) {
      call(Memory.struct(arena, handle));
    }
  }

  /** Looks the function up, after which {@link #callWithoutHeap} needs nothing more. */
  MemorySegment link() {
    MemorySegment function = symbol;
    if (function == null) {
      function = LIBRARY.findOrThrow("duckdb_v2_".concat(name().toLowerCase(Locale.ROOT)));
      symbol = function;
    }
    return function;
  }

  /** Calls a function of two parameters that cannot fail, and makes no object on the way. */
  void callWithoutHeap(long first, long second) {
    invoke(first, second, 0, 0, 0, 0, 0);
  }

  private int invoke(long[] words) {
    return invoke(words[0], words[1], words[2], words[3], words[4], words[5], words[6]);
  }

  private int invoke(
      long first, long second, long third, long fourth, long fifth, long sixth, long seventh) {
    try {
      return (int)
          ANY_FUNCTION.invokeExact(link(), first, second, third, fourth, fifth, sixth, seventh);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new LinkageError("a foreign call throws nothing checked", e);
    }
  }

  private void check(int code, long errorSlot) {
    if (code == 0) {
      return;
    }
    long error = Memory.getLong(errorSlot);
    if (error == 0) {
      throw new DuckDbException(code, name());
    }
    try (Arena arena = Arena.ofConfined()) {
      long text = Memory.struct(arena, 0, 0);
      ERROR_INFO_GET_TEXT.call(error, text);
      throw new DuckDbException(code, Memory.readText(text));
    } finally {
      ERROR_INFO_DESTROY.destroy(error);
    }
  }
}
