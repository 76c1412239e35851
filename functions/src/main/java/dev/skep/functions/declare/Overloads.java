package dev.skep.functions.declare;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.Argument;
import dev.skep.functions.Binder;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Coercion;
import dev.skep.functions.FunctionContext;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses among the signatures of a plain function as Hive does: the fewest conversions, then the
 * most arguments that stay within their group of types, then the narrowest numbers.
 */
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
          && (best == null || Arrays.compare(cost(candidate, call), cost(best, call)) < 0)) {
        best = candidate;
      }
    }
    if (best != null) {
      return best.bind(name, context);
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

  private static int[] cost(PlainMethod candidate, Call call) {
    int conversions = 0;
    int changesOfGroup = 0;
    int width = 0;
    for (int position = 0; position < call.size(); position++) {
      Type given = call.type(position);
      Type taken = candidate.parameterTypes().get(position);
      conversions += given.kind() == taken.kind() ? 0 : 1;
      changesOfGroup += Coercion.inSameGroup(given, taken) ? 0 : 1;
      // Kind lists the numbers from narrow to wide, and STRING after them.
      width += taken.kind().compareTo(Kind.VOID);
    }
    return new int[] {conversions, changesOfGroup, width};
  }
}
