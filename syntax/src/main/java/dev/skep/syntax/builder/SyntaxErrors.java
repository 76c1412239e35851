package dev.skep.syntax.builder;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import org.antlr.v4.runtime.ParserRuleContext;

/** The error for text that is not HiveQL. */
public final class SyntaxErrors {
  private static final ErrorCode SYNTAX_ERROR = ErrorCode.parse("SYNTAX_ERROR", "%s");

  private SyntaxErrors() {}

  public static SkepException at(Span span, String problem) {
    return SYNTAX_ERROR.at(span, problem);
  }

  public static SkepException at(ParserRuleContext tree, String problem) {
    return at(Leaves.span(tree), problem);
  }
}
