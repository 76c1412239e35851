package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.ArithmeticContext;
import dev.skep.syntax.grammar.HiveParser.BetweenPredicateContext;
import dev.skep.syntax.grammar.HiveParser.ComparisonContext;
import dev.skep.syntax.grammar.HiveParser.ConjunctionContext;
import dev.skep.syntax.grammar.HiveParser.EqualityContext;
import dev.skep.syntax.grammar.HiveParser.ExpressionContext;
import dev.skep.syntax.grammar.HiveParser.ExpressionsContext;
import dev.skep.syntax.grammar.HiveParser.InPredicateContext;
import dev.skep.syntax.grammar.HiveParser.LikeListPredicateContext;
import dev.skep.syntax.grammar.HiveParser.MatchPredicateContext;
import dev.skep.syntax.grammar.HiveParser.NegationContext;
import dev.skep.syntax.grammar.HiveParser.OrderPredicateContext;
import dev.skep.syntax.grammar.HiveParser.PredicateContext;
import dev.skep.syntax.grammar.HiveParser.PrimaryContext;
import dev.skep.syntax.grammar.HiveParser.QuantifiedContext;
import dev.skep.syntax.grammar.HiveParser.RowPrimaryContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds expressions, from OR down to the primaries. */
public final class Expressions {
  private Expressions() {}

  public static Expression build(ExpressionContext tree) {
    return value(valueOrStar(tree));
  }

  static @Nullable Expression optional(@Nullable ExpressionContext tree) {
    return tree == null ? null : build(tree);
  }

  static List<Expression> list(@Nullable ExpressionsContext tree) {
    return tree == null ? List.of() : Leaves.each(tree.expression(), Expressions::build);
  }

  /** The keys of a clause such as GROUP BY, which may stand together in parentheses. */
  static List<Expression> keys(List<ExpressionContext> trees) {
    if (trees.size() == 1 && onlyPrimary(trees.getFirst()) instanceof RowPrimaryContext row) {
      return list(row.expressions());
    }
    return Leaves.each(trees, Expressions::build);
  }

  /** The primary that is all of the expression, or else the first rule with more to it. */
  static ParseTree onlyPrimary(ExpressionContext tree) {
    ParseTree inner = tree;
    while (!(inner instanceof PrimaryContext) && inner.getChildCount() == 1) {
      inner = inner.getChild(0);
    }
    return inner;
  }

  /** Refuses a star, which stands for many values, where one is needed. */
  static Expression value(Expression expression) {
    if (expression instanceof Expression.Star) {
      throw SyntaxErrors.at(expression.span(), "expected a value, not '*'");
    }
    return expression;
  }

  static Expression valueOrStar(ExpressionContext tree) {
    return tree.getChildCount() == 1
        ? conjunction(tree.conjunction(0))
        : new Expression.Or(
            Leaves.span(tree), Leaves.each(tree.conjunction(), part -> value(conjunction(part))));
  }

  private static Expression conjunction(ConjunctionContext tree) {
    return tree.getChildCount() == 1
        ? negation(tree.negation(0))
        : new Expression.And(
            Leaves.span(tree), Leaves.each(tree.negation(), part -> value(negation(part))));
  }

  private static Expression negation(NegationContext tree) {
    Expression result = comparison(tree.comparison());
    if (tree.getChildCount() == 1) {
      return result;
    }
    Span start = Leaves.span(tree.comparison());
    for (EqualityContext equality : tree.equality()) {
      result = equality(start.to(Leaves.span(equality)), value(result), equality);
    }
    for (TerminalNode not : tree.NOT().reversed()) {
      result =
          new Expression.Not(Leaves.span(not.getSymbol()).to(Leaves.span(tree)), value(result));
    }
    return result;
  }

  private static Expression equality(Span span, Expression left, EqualityContext tree) {
    if (tree.test != null) {
      String test = tree.test.getType() == HiveLexer.UNKNOWN ? "null" : tree.test.getText();
      String function = (tree.NOT() == null ? "is" : "isnot") + test.toLowerCase(Locale.ROOT);
      return call(span, tree.getStart(), function, List.of(left));
    }
    if (tree.quantified() != null) {
      return quantified(span, tree.operator, left, tree.quantified());
    }
    List<Expression> operands = List.of(left, value(comparison(tree.comparison())));
    if (tree.operator != null) {
      return call(span, tree.operator, comparisonName(tree.operator), operands);
    }
    return negatedIf(tree.NOT() == null, call(span, tree.getStart(), "<=>", operands));
  }

  private static Expression comparison(ComparisonContext tree) {
    Expression first = OperatorChains.build(tree.arithmetic());
    if (tree.predicate() == null) {
      return first;
    }
    boolean negated = tree.predicate().getStart().getType() == HiveLexer.NOT;
    return negatedIf(negated, predicate(Leaves.span(tree), value(first), tree.predicate()));
  }

  private static Expression predicate(Span span, Expression left, PredicateContext tree) {
    return switch (tree) {
      case OrderPredicateContext order when order.quantified() != null ->
          quantified(span, order.operator, left, order.quantified());
      case OrderPredicateContext order ->
          call(
              span,
              order.operator,
              order.operator.getText(),
              List.of(left, arithmetic(order.arithmetic())));
      case LikeListPredicateContext like ->
          call(
              span,
              like.quantifier,
              like.ANY() != null ? "likeany" : "likeall",
              Stream.concat(Stream.of(left), list(like.expressions()).stream()).toList());
      case MatchPredicateContext match ->
          call(
              span,
              match.operator,
              match.LIKE() != null ? "like" : "rlike",
              List.of(left, arithmetic(match.arithmetic())));
      case BetweenPredicateContext between ->
          new Expression.Between(
              span, left, arithmetic(between.arithmetic(0)), arithmetic(between.arithmetic(1)));
      case InPredicateContext in when in.query() != null ->
          new Expression.InSubquery(span, left, Queries.build(in.query()));
      case InPredicateContext in -> new Expression.In(span, left, list(in.expressions()));
      default -> throw Leaves.unknown(tree);
    };
  }

  private static Expression arithmetic(ArithmeticContext tree) {
    return value(OperatorChains.build(tree));
  }

  private static Expression quantified(
      Span span, Token operator, Expression left, QuantifiedContext tree) {
    Identifier name = new Identifier(Leaves.span(operator), comparisonName(operator), false);
    return new Expression.QuantifiedComparison(
        span, name, left, tree.ALL() != null, Queries.build(tree.query()));
  }

  /** The one name of a comparison that has two spellings. */
  static String comparisonName(Token operator) {
    return switch (operator.getType()) {
      case HiveLexer.EQUAL -> "=";
      case HiveLexer.NOT_EQUAL -> "<>";
      default -> operator.getText().toLowerCase(Locale.ROOT);
    };
  }

  private static Expression negatedIf(boolean negated, Expression expression) {
    return negated ? new Expression.Not(expression.span(), expression) : expression;
  }

  /** A call of the function that an operator or keyword stands for. */
  static Expression.Call call(
      Span span, Token written, String function, List<Expression> arguments) {
    return new Expression.Call(
        span, new Identifier(Leaves.span(written), function, false), arguments);
  }
}
