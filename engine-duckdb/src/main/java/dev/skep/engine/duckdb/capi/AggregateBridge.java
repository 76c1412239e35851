package dev.skep.engine.duckdb.capi;

import dev.skep.engine.duckdb.capi.AggregateCallback.Groups;
import java.lang.foreign.Arena;

/**
 * Leads DuckDB's calls of an aggregate function to the {@link AggregateCallback} that they name.
 */
final class AggregateBridge {
  private static final long BIND = Upcall.binding(AggregateBridge::bind);
  private static final long SIZE = Upcall.withoutContext(AggregateBridge::size);
  private static final long INITIALIZE = Upcall.withoutContext(AggregateBridge::initialize);
  private static final long UPDATE = Upcall.withoutContext(AggregateBridge::update);
  private static final long COMBINE = Upcall.withoutContext(AggregateBridge::combine);
  private static final long FINISH = Upcall.withoutContext(AggregateBridge::finish);
  private static final long DISCARD = Upcall.withoutContext(AggregateBridge::discard);

  private AggregateBridge() {}

  static void register(long connection, String name) {
    long factory = Api.CONNECTION_GET_FACTORY.get(connection);
    long function = Api.AGGREGATE_FUNCTION_CREATE.get(factory);
    try (Arena arena = Arena.ofConfined()) {
      Api.AGGREGATE_FUNCTION_SET_NAME.call(function, Memory.text(arena, name));
      long signature = Api.AGGREGATE_FUNCTION_GET_SIGNATURE.get(function);
      Signatures.takeNumber(factory, signature);
      Signatures.takeAndReturnAnything(factory, signature);
      Api.AGGREGATE_FUNCTION_SET_PROPERTY.call(
          function, Signatures.NULL_HANDLING, Signatures.SEES_NULLS);
      Api.AGGREGATE_FUNCTION_SET_BIND_CALLBACK.call(function, BIND);
      Api.AGGREGATE_FUNCTION_SET_SIZE_CALLBACK.call(function, SIZE);
      Api.AGGREGATE_FUNCTION_SET_INIT_CALLBACK.call(function, INITIALIZE);
      Api.AGGREGATE_FUNCTION_SET_UPDATE_CALLBACK.call(function, UPDATE);
      Api.AGGREGATE_FUNCTION_SET_COMBINE_CALLBACK.call(function, COMBINE);
      Api.AGGREGATE_FUNCTION_SET_FINALIZE_CALLBACK.call(function, FINISH);
      Api.AGGREGATE_FUNCTION_SET_DESTROY_CALLBACK.call(function, DISCARD);
      Api.CONNECTION_REGISTER_AGGREGATE_FUNCTION.call(connection, function);
    } finally {
      Api.AGGREGATE_FUNCTION_DESTROY.destroy(function);
    }
  }

  private static void bind(long arguments, long result, long context) {
    long number = Callbacks.numberIn(arguments);
    Callbacks.with(
        number,
        AggregateCallback.class,
        callback ->
            Api.AGGREGATE_FUNCTION_BIND_SET_RETURN_TYPE.call(
                result, Signatures.type(context, callback.returnType())));
    try (Arena arena = Arena.ofConfined()) {
      Api.FUNCTION_BIND_SET_BIND_DATA.call(arguments, Callbacks.opaque(arena, number));
    }
  }

  private static void size(long info) {
    Api.AGGREGATE_FUNCTION_SIZE_SET_STATE_SIZE.call(info, Long.BYTES);
  }

  private static void initialize(long info) {
    Groups groups =
        groups(
            info,
            Api.AGGREGATE_FUNCTION_INIT_GET_STATES,
            Api.AGGREGATE_FUNCTION_INIT_GET_STATE_COUNT);
    for (int index = 0; index < groups.count(); index++) {
      groups.set(index, 0);
    }
  }

  private static void update(long info) {
    Groups groups =
        groups(
            info,
            Api.AGGREGATE_FUNCTION_UPDATE_GET_STATES,
            Api.AGGREGATE_FUNCTION_UPDATE_GET_ROW_COUNT);
    Callbacks.with(
        Api.AGGREGATE_FUNCTION_UPDATE_GET_BIND_DATA.get(info),
        AggregateCallback.class,
        callback ->
            callback.update(
                index ->
                    new VectorHandle(Api.AGGREGATE_FUNCTION_UPDATE_GET_ARG.get(info, index + 1L)),
                groups));
  }

  private static void combine(long info) {
    Groups sources =
        groups(
            info,
            Api.AGGREGATE_FUNCTION_COMBINE_GET_SOURCES,
            Api.AGGREGATE_FUNCTION_COMBINE_GET_STATE_COUNT);
    Groups targets =
        new Groups(Api.AGGREGATE_FUNCTION_COMBINE_GET_TARGETS.get(info), sources.count());
    Callbacks.with(
        Api.AGGREGATE_FUNCTION_COMBINE_GET_BIND_DATA.get(info),
        AggregateCallback.class,
        callback -> callback.combine(sources, targets));
  }

  private static void finish(long info) {
    Groups groups =
        groups(
            info,
            Api.AGGREGATE_FUNCTION_FINALIZE_GET_STATES,
            Api.AGGREGATE_FUNCTION_FINALIZE_GET_STATE_COUNT);
    VectorHandle result = new VectorHandle(Api.AGGREGATE_FUNCTION_FINALIZE_GET_RESULT.get(info));
    int offset = (int) Api.AGGREGATE_FUNCTION_FINALIZE_GET_RESULT_OFFSET.get(info);
    Callbacks.with(
        Api.AGGREGATE_FUNCTION_FINALIZE_GET_BIND_DATA.get(info),
        AggregateCallback.class,
        callback -> callback.finish(groups, result, offset));
  }

  private static void discard(long info) {
    Groups groups =
        groups(
            info,
            Api.AGGREGATE_FUNCTION_DESTROY_GET_STATES,
            Api.AGGREGATE_FUNCTION_DESTROY_GET_STATE_COUNT);
    Callbacks.with(
        Api.AGGREGATE_FUNCTION_DESTROY_GET_BIND_DATA.get(info),
        AggregateCallback.class,
        callback -> callback.discard(groups));
  }

  private static Groups groups(long info, Api states, Api count) {
    return new Groups(states.get(info), (int) count.get(info));
  }
}
