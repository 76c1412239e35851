package dev.skep.syntax;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.syntax.builder.Leaves;
import dev.skep.syntax.builder.Queries;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.ArithmeticContext;
import dev.skep.syntax.grammar.HiveParser.JoinInputContext;
import dev.skep.syntax.grammar.HiveParser.NegationContext;
import dev.skep.syntax.grammar.HiveParser.OperandContext;
import dev.skep.syntax.grammar.HiveParser.QueryBodyContext;
import dev.skep.syntax.grammar.HiveParser.RelationContext;
import dev.skep.syntax.grammar.HiveParser.TypeContext;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;

/** Refuses statements so deep that reading or planning them could exhaust the stack. */
final class Nesting {
  /** The most parentheses, brackets and CASE expressions inside one another. */
  static final int MAX_NESTING = 500;

  /** The most operators, joins and changes of set operator that are applied one upon another. */
  static final int MAX_DEPTH = 2500;

  private static final ErrorCode STATEMENT_TOO_DEEP =
      ErrorCode.parse("STATEMENT_TOO_DEEP", "The statement is nested too deeply: %s")
          .withSqlState("54001");

  private Nesting() {}

  static void checkBrackets(List<CommonToken> tokens) {
    int open = 0;
    for (Token token : tokens) {
      switch (token.getType()) {
        case HiveLexer.LEFT_PAREN, HiveLexer.LEFT_BRACKET, HiveLexer.CASE -> open++;
        case HiveLexer.RIGHT_PAREN, HiveLexer.RIGHT_BRACKET, HiveLexer.END -> open--;
        default -> {}
      }
      if (open > MAX_NESTING) {
        throw STATEMENT_TOO_DEEP.at(
            Leaves.span(token), "the limit is " + MAX_NESTING + " levels of parentheses and CASE");
      }
    }
  }

  /** Counts the chains that are loops in the grammar but lean to the left in the syntax tree. */
  static void checkDepth(ParserRuleContext tree) {
    checkDepth(tree, 0);
  }

  private static void checkDepth(ParserRuleContext tree, int above) {
    int depth = above + links(tree);
    if (depth > MAX_DEPTH) {
      throw STATEMENT_TOO_DEEP.at(
          Leaves.span(tree.getStart()),
          "the limit is " + MAX_DEPTH + " operators or joins, one upon another");
    }
    for (int index = 0; index < tree.getChildCount(); index++) {
      if (tree.getChild(index) instanceof ParserRuleContext child) {
        checkDepth(child, depth);
      }
    }
  }

  private static int links(ParserRuleContext tree) {
    return switch (tree) {
      case ArithmeticContext chain -> chain.operators.size();
      case NegationContext _, OperandContext _, RelationContext _, JoinInputContext _ ->
          tree.getChildCount() - 1;
      case QueryBodyContext body -> Queries.changesOfOperator(body);
      case TypeContext _ -> MAX_DEPTH / MAX_NESTING;
      default -> 0;
    };
  }

  static SkepException tooDeepForStack(Token first) {
    return STATEMENT_TOO_DEEP.at(Leaves.span(first), "it does not fit on this thread's stack");
  }
}
