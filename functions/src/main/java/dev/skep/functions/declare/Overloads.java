package dev.skep.functions.declare;

import dev.skep.functions.Argument;
import dev.skep.functions.Binder;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionContext;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Chooses among the signatures of a plain function. */
record Overloads(String name, List<Method> methods) implements Binder<BoundScalar> {
  @Override
  public BoundScalar bind(List<Argument> arguments, FunctionContext context) {
    Call call = new Call(name, arguments, context);
    List<PlainMethod> sameCount = new ArrayList<>();
    int least = Call.MANY;
    int most = 0;
    for (Method method : methods) {
      PlainMethod candidate = PlainMethod.of(method);
      int count = candidate.parameterTypes().size();
      least = Math.min(least, count);
      most = Math.max(most, count);
      if (count == call.size()) {
        sameCount.add(candidate);
      }
    }
    call.requireCount(least, most);
    PlainMethod best = null;
    for (PlainMethod candidate : sameCount) {
      if (firstRefused(candidate, call) < 0
          && (best == null
              || call.compareFit(candidate.parameterTypes(), best.parameterTypes()) < 0)) {
        best = candidate;
      }
    }
    if (best != null) {
      return best.bind(name);
    }
    if (sameCount.size() != 1) {
      throw call.noMatch();
    }
    int position = firstRefused(sameCount.getFirst(), call);
    throw call.wrongType(position, sameCount.getFirst().parameterTypes().get(position).toString());
  }

  private static int firstRefused(PlainMethod candidate, Call call) {
    for (int position = 0; position < call.size(); position++) {
      if (!candidate.accepts(position, call.type(position))) {
        return position;
      }
    }
    return -1;
  }
}
