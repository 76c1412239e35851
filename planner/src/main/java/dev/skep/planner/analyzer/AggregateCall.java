package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENTS;
import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENT_COUNT;

import dev.skep.functions.Argument;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.aggregate.OrderedSets;
import dev.skep.planner.analyzer.typing.Typing;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.SortItem;
import java.util.ArrayList;
import java.util.List;

/** A call of an aggregate function, bound to its arguments, for a group or a window alike. */
record AggregateCall(BoundAggregate function, List<Term> arguments, boolean distinct) {
  static AggregateCall analyze(
      Expression.Call call,
      Declaration declaration,
      ExpressionAnalyzer expressions,
      Analysis analysis) {
    List<Term> arguments = new ArrayList<>();
    if (!countsRows(call, declaration)) {
      arguments.addAll(expressions.arguments(call.arguments()));
    }
    if (declaration.name().equals("count") && arguments.size() > 1 && !call.distinct()) {
      throw WRONG_ARGUMENTS.of("count of several values needs DISTINCT");
    }
    FunctionContext context = analysis.context().call();
    BoundAggregate function;
    if (call.withinGroup().isEmpty()) {
      function = ((Declaration.Aggregate) declaration).bind(Typing.arguments(arguments), context);
    } else {
      List<Argument> direct = Typing.arguments(arguments);
      List<OrderedSets.Key> keys = new ArrayList<>();
      for (SortItem item : call.withinGroup()) {
        Term key = expressions.analyze(item.key());
        arguments.add(key);
        keys.add(
            new OrderedSets.Key(
                key.type(), item.descending(), item.nulls() == SortItem.Nulls.FIRST));
      }
      function = OrderedSets.bind(declaration.name(), direct, keys, context);
    }
    return new AggregateCall(
        function, analysis.typing().cast(arguments, function.parameterTypes()), call.distinct());
  }

  private static boolean countsRows(Expression.Call call, Declaration declaration) {
    boolean star =
        call.arguments().size() == 1
            && call.arguments().getFirst() instanceof Expression.Star all
            && all.qualifier().isEmpty();
    boolean count = declaration.name().equals("count");
    if (star && !count) {
      throw WRONG_ARGUMENTS.of("only count takes *");
    }
    if (count && call.arguments().isEmpty()) {
      throw WRONG_ARGUMENT_COUNT.of("count", "* or an argument");
    }
    return star && !call.distinct();
  }
}
