package dev.skep.syntax.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lists the expressions directly inside an expression. */
final class Children {
  private Children() {}

  static List<Expression> of(Expression expression) {
    return switch (expression) {
      case Expression.Literal _,
          Expression.TypedLiteral _,
          Expression.Parameter _,
          Expression.Name _,
          Expression.Star _,
          Expression.ScalarSubquery _,
          Expression.Exists _ ->
          List.of();
      case Expression.Interval interval -> List.of(interval.value());
      case Expression.FieldAccess access -> List.of(access.base());
      case Expression.Subscript subscript -> List.of(subscript.base(), subscript.index());
      case Expression.Call call -> ofCall(call);
      case Expression.And and -> and.operands();
      case Expression.Or or -> or.operands();
      case Expression.Not not -> List.of(not.operand());
      case Expression.Case choice -> ofCase(choice);
      case Expression.Cast cast -> List.of(cast.value());
      case Expression.In in ->
          Stream.concat(Stream.of(in.value()), in.candidates().stream()).toList();
      case Expression.Between between -> List.of(between.value(), between.low(), between.high());
      case Expression.InSubquery in -> List.of(in.value());
      case Expression.QuantifiedComparison comparison -> List.of(comparison.value());
    };
  }

  private static List<Expression> ofCall(Expression.Call call) {
    List<Expression> children = new ArrayList<>(call.arguments());
    call.withinGroup().forEach(item -> children.add(item.key()));
    Window window = call.over();
    if (window != null) {
      children.addAll(window.partitionBy());
      window.orderBy().forEach(item -> children.add(item.key()));
    }
    return List.copyOf(children);
  }

  private static List<Expression> ofCase(Expression.Case choice) {
    List<Expression> children = new ArrayList<>();
    if (choice.operand() != null) {
      children.add(choice.operand());
    }
    for (Expression.Case.When arm : choice.arms()) {
      children.add(arm.test());
      children.add(arm.result());
    }
    if (choice.otherwise() != null) {
      children.add(choice.otherwise());
    }
    return List.copyOf(children);
  }
}
