package dev.skep.engine.duckdb.capi;

import dev.skep.engine.duckdb.capi.TableCallback.Pass;
import dev.skep.engine.duckdb.capi.TableCallback.Worker;
import java.lang.foreign.Arena;
import java.util.List;

/** Leads DuckDB's calls of a table function to the {@link TableCallback} that they name. */
final class TableBridge {
  private static final long BIND = Upcall.binding(TableBridge::bind);
  private static final long START_PASS = Upcall.withContext(TableBridge::startPass);
  private static final long START_WORKER = Upcall.withContext(TableBridge::startWorker);
  private static final long FILL = Upcall.withContext(TableBridge::fill);
  private static final long BATCH_INDEX = Upcall.withContext(TableBridge::batchIndex);

  private TableBridge() {}

  static void register(long connection, String name) {
    long factory = Api.CONNECTION_GET_FACTORY.get(connection);
    long function = Api.TABLE_FUNCTION_CREATE.get(factory);
    try (Arena arena = Arena.ofConfined()) {
      Api.TABLE_FUNCTION_SET_NAME.call(function, Memory.text(arena, name));
      Signatures.takeNumber(factory, Api.TABLE_FUNCTION_GET_SIGNATURE.get(function));
      Api.TABLE_FUNCTION_SET_BIND_CALLBACK.call(function, BIND);
      Api.TABLE_FUNCTION_SET_INIT_GLOBAL_CALLBACK.call(function, START_PASS);
      Api.TABLE_FUNCTION_SET_INIT_LOCAL_CALLBACK.call(function, START_WORKER);
      Api.TABLE_FUNCTION_SET_EXEC_CALLBACK.call(function, FILL);
      Api.TABLE_FUNCTION_SET_PARTITION_DATA_CALLBACK.call(function, BATCH_INDEX);
      Api.CONNECTION_REGISTER_TABLE_FUNCTION.call(connection, function);
    } finally {
      Api.TABLE_FUNCTION_DESTROY.destroy(function);
    }
  }

  private static void bind(long arguments, long result, long context) {
    long number = Callbacks.numberIn(arguments);
    Callbacks.with(
        number,
        TableCallback.class,
        table -> {
          try (Arena arena = Arena.ofConfined()) {
            List<String> types = table.columnTypes();
            for (int index = 0; index < types.size(); index++) {
              Api.TABLE_FUNCTION_BIND_ADD_RESULT_COLUMN.call(
                  result,
                  Memory.text(arena, "f" + index),
                  Signatures.type(context, types.get(index)));
            }
            Api.TABLE_FUNCTION_BIND_SET_CARDINALITY.call(result, table.estimatedRows(), 0);
            Api.FUNCTION_BIND_SET_BIND_DATA.call(arguments, Callbacks.opaque(arena, number));
          }
        });
  }

  private static void startPass(long info) {
    long number = Api.TABLE_FUNCTION_INIT_GLOBAL_GET_BIND_DATA.get(info);
    Callbacks.with(
        number,
        TableCallback.class,
        table -> {
          Pass pass = table.start();
          Api.TABLE_FUNCTION_INIT_GLOBAL_SET_MAX_THREADS.call(info, pass.maxThreads());
          setState(
              Api.TABLE_FUNCTION_INIT_GLOBAL_SET_GLOBAL_STATE,
              info,
              Callbacks.addBeside(number, pass));
        });
  }

  private static void startWorker(long info) {
    long number = Api.TABLE_FUNCTION_INIT_LOCAL_GET_GLOBAL_STATE.get(info);
    Callbacks.with(
        number,
        Pass.class,
        pass ->
            setState(
                Api.TABLE_FUNCTION_INIT_LOCAL_SET_LOCAL_STATE,
                info,
                Callbacks.addBeside(number, pass.newWorker())));
  }

  private static void fill(long info) {
    Chunk chunk = new Chunk(Api.TABLE_FUNCTION_EXEC_GET_OUTPUT_CHUNK.get(info));
    Callbacks.with(
        Api.TABLE_FUNCTION_EXEC_GET_LOCAL_STATE.get(info),
        Worker.class,
        worker -> worker.fill(chunk));
  }

  private static void batchIndex(long info) {
    Callbacks.with(
        Api.TABLE_FUNCTION_PARTITION_DATA_GET_LOCAL_STATE.get(info),
        Worker.class,
        worker ->
            Api.TABLE_FUNCTION_PARTITION_DATA_SET_BATCH_INDEX.call(info, worker.batchIndex()));
  }

  private static void setState(Api setter, long info, long number) {
    try (Arena arena = Arena.ofConfined()) {
      setter.call(info, Callbacks.opaque(arena, number));
    }
  }
}
