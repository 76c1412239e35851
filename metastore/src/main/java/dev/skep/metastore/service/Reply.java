package dev.skep.metastore.service;

import dev.skep.core.error.SkepException;
import java.lang.reflect.Method;
import java.util.function.Predicate;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.TSerializable;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a call.
 *
 * @param type one of {@link TMessageType}
 */
record Reply(byte type, Body body) {
  /** Writes one struct. */
  interface Body {
    void write(TProtocol out) throws TException;
  }

  /** A failure that the call does not declare. */
  static Reply undeclared(int kind, String message) {
    return new Reply(TMessageType.EXCEPTION, new TApplicationException(kind, message)::write);
  }

  /** The generated struct of a call's result, with the value in it unless the call gives none. */
  static Reply success(TSerializable result, @Nullable Object value) {
    if (value != null) {
      fill(result, setter -> setter.getName().equals("setSuccess"), value);
    }
    return new Reply(TMessageType.REPLY, result::write);
  }

  /** The generated struct with the first of the failure's forms that the call declares. */
  static Reply failure(TSerializable result, SkepException failure) {
    for (TException form : Refusals.formsOf(failure)) {
      if (fill(result, setter -> setter.getParameterTypes()[0].equals(form.getClass()), form)) {
        return new Reply(TMessageType.REPLY, result::write);
      }
    }
    return undeclared(TApplicationException.INTERNAL_ERROR, String.valueOf(failure.getMessage()));
  }

  private static boolean fill(TSerializable result, Predicate<Method> isSetter, Object value) {
    try {
      for (Method method : result.getClass().getMethods()) {
        if (method.getName().startsWith("set") && isSetter.test(method)) {
          method.invoke(result, value);
          return true;
        }
      }
      return false;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
