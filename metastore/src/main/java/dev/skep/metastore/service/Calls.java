package dev.skep.metastore.service;

import dev.skep.core.error.SkepException;
import dev.skep.storage.commit.Warehouse;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.TSerializable;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.protocol.TProtocolUtil;
import org.apache.thrift.protocol.TType;
import org.jspecify.annotations.Nullable;

/**
 * The calls that the service answers, by name. Thrift's generated processor would need all 280 of
 * them, and lacks those that Hive 4 removed and older clients still make.
 */
final class Calls {
  private static final String ARGUMENTS = "_args";

  /** Reads a call's arguments and answers it. */
  interface Handler {
    Reply answer(TProtocol in) throws TException;
  }

  private final Map<String, Handler> handlers = new HashMap<>();

  private Calls() {}

  static Calls of(Warehouse warehouse) {
    Calls calls = new Calls();
    Served served = new Served(warehouse);
    new DatabaseCalls(served).addTo(calls);
    new TableReadCalls(served).addTo(calls);
    new TableWriteCalls(served).addTo(calls);
    new PartitionReadCalls(served).addTo(calls);
    new PartitionWriteCalls(served).addTo(calls);
    new FunctionCalls(served).addTo(calls);
    new CourtesyCalls(served).addTo(calls);
    return calls;
  }

  /** Answers the call whose generated struct of arguments the supplier makes. */
  <A extends TSerializable> void giving(Supplier<A> arguments, Function<A, @Nullable Object> body) {
    Class<?> type = arguments.get().getClass();
    String name = type.getSimpleName().replace(ARGUMENTS, "");
    String result = type.getName().replace(ARGUMENTS, "_result");
    add(
        name,
        arguments,
        () -> newResult(result),
        call -> Reply.success(newResult(result), body.apply(call)));
  }

  /** As {@link #giving}, for a call that gives nothing. */
  <A extends TSerializable> void doing(Supplier<A> arguments, Consumer<A> body) {
    giving(
        arguments,
        call -> {
          body.accept(call);
          return null;
        });
  }

  /** Answers a call through structs that have its arguments' and its exceptions' shape. */
  <A extends TSerializable> void add(
      String name,
      Supplier<A> arguments,
      Supplier<TSerializable> failures,
      Function<A, Reply> body) {
    handlers.put(
        name,
        in -> {
          A call = arguments.get();
          call.read(in);
          try {
            return body.apply(call);
          } catch (SkepException e) {
            return Reply.failure(failures.get(), e);
          } catch (RuntimeException e) {
            // Any field may be missing from a call.
            return Reply.failure(failures.get(), Refusals.INVALID_CALL.of(name + " failed: " + e));
          }
        });
  }

  Reply answer(String name, TProtocol in) throws TException {
    Handler handler = handlers.get(name);
    if (handler != null) {
      return handler.answer(in);
    }
    TProtocolUtil.skip(in, TType.STRUCT);
    // Clients that have an older call to fall back on look for these first words.
    return Reply.undeclared(
        TApplicationException.UNKNOWN_METHOD,
        "Invalid method name: '" + name + "'. Skep's metastore service does not support it");
  }

  private static TSerializable newResult(String className) {
    try {
      return Class.forName(className)
          .asSubclass(TSerializable.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
