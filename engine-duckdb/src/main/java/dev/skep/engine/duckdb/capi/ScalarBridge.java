package dev.skep.engine.duckdb.capi;

import dev.skep.engine.duckdb.capi.Database.Bridge;
import java.lang.foreign.Arena;

/** Leads DuckDB's calls of a scalar function to the {@link ScalarCallback} that they name. */
final class ScalarBridge {
  private static final long RESOLVE_TYPES = Upcall.binding(ScalarBridge::resolveTypes);
  private static final long EXECUTE = Upcall.withContext(ScalarBridge::execute);

  private ScalarBridge() {}

  static void register(long connection, String name, Bridge bridge) {
    long factory = Api.CONNECTION_GET_FACTORY.get(connection);
    long function = Api.SCALAR_FUNCTION_CREATE.get(factory);
    try (Arena arena = Arena.ofConfined()) {
      Api.SCALAR_FUNCTION_SET_NAME.call(function, Memory.text(arena, name));
      long signature = Api.SCALAR_FUNCTION_GET_SIGNATURE.get(function);
      Signatures.takeNumber(factory, signature);
      Signatures.takeAndReturnAnything(factory, signature);
      Api.SCALAR_FUNCTION_SET_PROPERTY.call(
          function, Signatures.NULL_HANDLING, Signatures.SEES_NULLS);
      if (bridge == Bridge.TOTAL_SCALAR) {
        Api.SCALAR_FUNCTION_SET_PROPERTY.call(
            function, Signatures.FALLIBILITY, Signatures.INFALLIBLE);
      } else if (bridge == Bridge.VOLATILE_SCALAR) {
        Api.SCALAR_FUNCTION_SET_PROPERTY.call(function, Signatures.STABILITY, Signatures.VOLATILE);
      }
      Api.SCALAR_FUNCTION_SET_RESOLVE_TYPES_CALLBACK.call(function, RESOLVE_TYPES);
      Api.SCALAR_FUNCTION_SET_EXEC_CALLBACK.call(function, EXECUTE);
      Api.CONNECTION_REGISTER_SCALAR_FUNCTION.call(connection, function);
    } finally {
      Api.SCALAR_FUNCTION_DESTROY.destroy(function);
    }
  }

  private static void resolveTypes(long arguments, long result, long context) {
    Callbacks.with(
        Callbacks.numberIn(arguments),
        ScalarCallback.class,
        callback ->
            Api.SCALAR_FUNCTION_RESOLVE_TYPES_SET_RETURN_TYPE.call(
                result, Signatures.type(context, callback.returnType())));
  }

  private static void execute(long info) {
    int rows = (int) Api.SCALAR_FUNCTION_EXEC_GET_ROW_COUNT.get(info);
    if (rows == 0) {
      return;
    }
    // The number is read here rather than bound, as DuckDB then sees which calls are the same.
    long number = Memory.getLong(argument(info, 0).view().data());
    VectorHandle result = new VectorHandle(Api.SCALAR_FUNCTION_EXEC_GET_RESULT.get(info));
    Callbacks.with(
        number,
        ScalarCallback.class,
        callback -> callback.call(index -> argument(info, index + 1), result, rows));
  }

  private static VectorHandle argument(long info, int index) {
    return new VectorHandle(Api.SCALAR_FUNCTION_EXEC_GET_ARG.get(info, index));
  }
}
