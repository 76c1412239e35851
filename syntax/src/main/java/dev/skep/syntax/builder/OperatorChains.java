package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.ArithmeticContext;
import dev.skep.syntax.grammar.HiveParser.OperandContext;
import dev.skep.syntax.tree.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;

/** Arranges a flat run of operands and arithmetic operators by how tightly each operator binds. */
final class OperatorChains {
  private final List<OperandContext> operands;
  private final List<Token> operators;

  /** The operand read last, which is also the index of the operator after it. */
  private int position;

  private OperatorChains(ArithmeticContext tree) {
    this.operands = tree.operand();
    this.operators = tree.operators;
  }

  static Expression build(ArithmeticContext tree) {
    return tree.operators.isEmpty()
        ? Operands.build(tree.operand(0))
        : new OperatorChains(tree).bindingAtLeast(0);
  }

  private Expression bindingAtLeast(int least) {
    Span start = Leaves.span(operands.get(position));
    Expression left = Expressions.value(Operands.build(operands.get(position)));
    while (position < operators.size() && binding(operators.get(position)) >= least) {
      Token operator = operators.get(position);
      boolean concatenation = operator.getType() == HiveLexer.DOUBLE_BAR;
      List<Expression> arguments = new ArrayList<>(List.of(left));
      do {
        position++;
        arguments.add(bindingAtLeast(binding(operator) + 1));
      } while (concatenation
          && position < operators.size()
          && operators.get(position).getType() == HiveLexer.DOUBLE_BAR);
      String function = concatenation ? "concat" : operator.getText().toLowerCase(Locale.ROOT);
      Span span = start.to(Leaves.span(operands.get(position)));
      left = Expressions.call(span, operator, function, List.copyOf(arguments));
    }
    return left;
  }

  private static int binding(Token operator) {
    return switch (operator.getType()) {
      case HiveLexer.BAR -> 0;
      case HiveLexer.AMPERSAND -> 1;
      case HiveLexer.DOUBLE_BAR -> 2;
      case HiveLexer.PLUS, HiveLexer.DASH -> 3;
      case HiveLexer.CARET -> 5;
      default -> 4;
    };
  }
}
