package dev.skep.syntax;

import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.builder.Expressions;
import dev.skep.syntax.builder.Queries;
import dev.skep.syntax.builder.RawCommands;
import dev.skep.syntax.builder.Statements;
import dev.skep.syntax.grammar.HiveParser;
import dev.skep.syntax.token.Tokens;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Turns the text of one statement into its syntax tree, or fails with a {@link SkepException}. */
public final class Parser {
  /** What quotes around a name mean. */
  public enum QuotedIdentifiers {
    NONE,
    COLUMN,
    STANDARD
  }

  public static final Setting<QuotedIdentifiers> QUOTED_IDENTIFIERS =
      Setting.ofEnum("hive.support.quoted.identifiers", QuotedIdentifiers.COLUMN)
          .doc(
              "With 'column', backticks quote a name. With 'none', they hold a regular expression"
                  + " that selects columns. With 'standard', double quotes quote a name too.");

  private Parser() {}

  /** A statement or command, under the default settings. */
  public static Statement parse(Source source) {
    return parse(source, Settings.DEFAULTS);
  }

  /** A statement or command, whose variables have been substituted. */
  public static Statement parse(Source source, Settings settings) {
    int start = Tokens.lexer(source).nextToken().getStartIndex();
    Span whole = new Span(source, start, source.text().length());
    if (RawCommands.startsAt(source.text(), start)) {
      return RawCommands.parse(whole);
    }
    List<CommonToken> tokens = Tokens.read(source, hasDoubleQuotedNames(settings));
    Optional<String> unsupported = UnsupportedStatements.recognise(tokens);
    if (unsupported.isPresent()) {
      return new Statement.Unsupported(whole, unsupported.get());
    }
    return read(tokens, HiveParser::wholeStatement, tree -> Statements.build(tree.statement()));
  }

  /** A query, such as the stored text of a view. */
  public static Query parseQuery(Source source) {
    return read(
        Tokens.read(source, false), HiveParser::wholeQuery, tree -> Queries.build(tree.query()));
  }

  /** An expression, such as the stored text of a default or a check. */
  public static Expression parseExpression(Source source) {
    return read(
        Tokens.read(source, false),
        HiveParser::wholeExpression,
        tree -> Expressions.build(tree.expression()));
  }

  static boolean hasDoubleQuotedNames(Settings settings) {
    return settings.get(QUOTED_IDENTIFIERS) == QuotedIdentifiers.STANDARD;
  }

  private static <C extends ParserRuleContext, T> T read(
      List<CommonToken> tokens, Function<HiveParser, C> rule, Function<C, T> builder) {
    Diagnosis.checkTokens(tokens);
    Nesting.checkBrackets(tokens);
    try {
      C tree = recognise(tokens, rule);
      Nesting.checkDepth(tree);
      return builder.apply(tree);
    } catch (ParseCancellationException e) {
      throw Diagnosis.explain(tokens, e, rule);
    } catch (StackOverflowError e) {
      // Within the limits this takes a caller whose thread has a small stack.
      throw Nesting.tooDeepForStack(tokens.getFirst()).causedBy(e);
    }
  }

  /** Tries the quick prediction mode first. Only what it rejects is worth the exact one. */
  static <C> C recognise(List<CommonToken> tokens, Function<HiveParser, C> rule) {
    try {
      return rule.apply(parser(tokens, PredictionMode.SLL));
    } catch (ParseCancellationException _) {
      return rule.apply(parser(tokens, PredictionMode.LL));
    }
  }

  private static HiveParser parser(List<CommonToken> tokens, PredictionMode mode) {
    HiveParser parser = new HiveParser(new CommonTokenStream(new ListTokenSource(tokens)));
    parser.removeErrorListeners();
    parser.setErrorHandler(new BailErrorStrategy());
    parser.getInterpreter().setPredictionMode(mode);
    return parser;
  }
}
