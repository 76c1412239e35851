package dev.skep.engine.duckdb.capi;

import java.lang.foreign.Arena;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Describes types and parameters to DuckDB. */
final class Signatures {
  static final int STABILITY = 0x010000;
  static final int VOLATILE = 0x010001;
  static final int NULL_HANDLING = 0x010100;
  static final int SEES_NULLS = 0x010101;
  static final int FALLIBILITY = 0x010200;
  static final int INFALLIBLE = 0x010200;

  private static final int ANY = 3;
  private static final int BIGINT = 14;
  private static final int POSITIONAL = 0;
  private static final int VARIADIC = 2;

  /** Parsing a type's name is slow, and the result is small and belongs to no database. */
  private static final Map<String, Long> TYPES = new ConcurrentHashMap<>();

  private Signatures() {}

  /** The type that SQL spells so, borrowed. */
  static long type(long context, String name) {
    Long known = TYPES.get(name);
    if (known != null) {
      return known;
    }
    try (Arena arena = Arena.ofConfined()) {
      long type =
          Api.FACTORY_CREATE_TYPE_FROM_TEXT.get(
              Api.CONTEXT_GET_FACTORY.get(context), Memory.text(arena, name));
      TYPES.put(name, type);
      return type;
    }
  }

  /** Declares the first parameter of each of our functions: the number of its Java side. */
  static void takeNumber(long factory, long signature) {
    addParameter(factory, signature, "callback", BIGINT, POSITIONAL);
  }

  /** Declares any further arguments, and a result whose type is chosen for each call. */
  static void takeAndReturnAnything(long factory, long signature) {
    addParameter(factory, signature, "arguments", ANY, VARIADIC);
    long any = Api.FACTORY_CREATE_TYPE_FROM_ID.get(factory, ANY, 0, 0, 0);
    Api.FUNCTION_SIGNATURE_SET_RETURN_TYPE.call(signature, any);
    Api.LOGICAL_TYPE_DESTROY.destroy(any);
  }

  private static void addParameter(
      long factory, long signature, String name, int typeId, int kind) {
    long type = Api.FACTORY_CREATE_TYPE_FROM_ID.get(factory, typeId, 0, 0, 0);
    try (Arena arena = Arena.ofConfined()) {
      Api.FUNCTION_SIGNATURE_ADD_PARAMETER.call(signature, Memory.text(arena, name), type, 0, kind);
    } finally {
      Api.LOGICAL_TYPE_DESTROY.destroy(type);
    }
  }
}
