package dev.skep.functions.number;

import dev.skep.core.type.Type;

/** Integers of every width, held in a long. */
public final class Integers {
  private Integers() {}

  public static int bits(Type integral) {
    return switch (integral.kind()) {
      case TINYINT -> Byte.SIZE;
      case SMALLINT -> Short.SIZE;
      case INT -> Integer.SIZE;
      case BIGINT -> Long.SIZE;
      default -> throw new IllegalArgumentException(integral + " is no integer");
    };
  }

  /** The value's low bits with their sign: what overflow leaves. */
  public static long wrap(long value, int bits) {
    return value << (Long.SIZE - bits) >> (Long.SIZE - bits);
  }
}
