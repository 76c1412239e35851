package dev.skep.syntax;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.syntax.builder.Leaves;
import dev.skep.syntax.builder.SyntaxErrors;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser;
import dev.skep.syntax.token.Keywords;
import dev.skep.syntax.token.Tokens;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** Says in the user's terms why a statement is not HiveQL. */
final class Diagnosis {
  /** A misspelt keyword often passes for an alias, so the parser stops a little after it. */
  private static final int SUSPECTS = 3;

  private static final int MOST_ALTERNATIVES_NAMED = 5;

  /** What word processors and East Asian keyboards put in place of ASCII. */
  private static final String LOOKALIKES = "‘’“”，；（）。：＝´\u00A0\u3000–—";

  private static final String ASCII_FORMS = "''\"\",;().:='  --";

  private Diagnosis() {}

  /** Fails on the first piece of text that is no token of HiveQL. */
  static void checkTokens(List<CommonToken> tokens) {
    for (Token token : tokens) {
      if (token.getType() == HiveLexer.UNCLOSED) {
        Span rest = Leaves.span(token);
        String what =
            switch (token.getText().charAt(0)) {
              case '/' -> "comment";
              case '`' -> "quoted name";
              default -> "string";
            };
        throw SyntaxErrors.at(
            new Span(rest.source(), rest.start(), rest.start() + 1),
            "this " + what + " is never closed");
      }
      if (token.getType() == HiveLexer.STRAY) {
        throw stray(Leaves.span(token));
      }
    }
  }

  private static SkepException stray(Span span) {
    String text = span.source().text();
    int character = text.codePointAt(span.start());
    String problem = "character '" + Character.toString(character) + "' not supported here";
    if (text.startsWith("\uFFFD\uFFFD") && text.indexOf('\0') >= 0) {
      return SyntaxErrors.at(
          span, problem + ": the script seems to be in UTF-16. Save it as UTF-8");
    }
    int lookalike = LOOKALIKES.indexOf(character);
    if (lookalike >= 0) {
      return SyntaxErrors.at(span, problem)
          .suggest(Optional.of(ASCII_FORMS.substring(lookalike, lookalike + 1)));
    }
    int variableEnd = text.indexOf('}', span.start());
    if (text.startsWith("${", span.start()) && variableEnd > 0) {
      Span variable = new Span(span.source(), span.start(), variableEnd + 1);
      return SyntaxErrors.at(variable, "the variable " + variable.text() + " is not set");
    }
    return SyntaxErrors.at(
        span, Character.isLetter(character) ? problem + "; put the name in backticks" : problem);
  }

  static SkepException explain(
      List<CommonToken> tokens, ParseCancellationException abort, Function<HiveParser, ?> rule) {
    RecognitionException failure = cause(abort);
    int stop = failure.getOffendingToken().getTokenIndex();
    int furthest = stop;
    SkepException best =
        SyntaxErrors.at(
            Leaves.span(tokens.get(stop)), near(tokens, stop) + expectation(tokens, failure));
    for (int index = stop; index >= Math.max(0, stop - SUSPECTS); index--) {
      Token suspect = tokens.get(index);
      for (String keyword : keywordsLike(suspect)) {
        int reached = reach(Leaves.span(suspect), keyword, rule);
        if (reached > furthest) {
          furthest = reached;
          best =
              SyntaxErrors.at(Leaves.span(suspect), near(tokens, index))
                  .suggest(Optional.of(keyword));
        }
      }
    }
    return best;
  }

  private static RecognitionException cause(ParseCancellationException abort) {
    return (RecognitionException) requireNonNull(abort.getCause());
  }

  private static List<String> keywordsLike(Token token) {
    if (token.getType() != HiveLexer.WORD && !Keywords.isKeyword(token.getType())) {
      return List.of();
    }
    return Keywords.all().stream()
        .filter(keyword -> NearMiss.closest(token.getText(), List.of(keyword)).isPresent())
        .toList();
  }

  /** How many tokens the parser accepts once a word is replaced by a keyword. */
  private static int reach(Span word, String keyword, Function<HiveParser, ?> rule) {
    String text = word.source().text();
    String mended = text.substring(0, word.start()) + keyword + text.substring(word.end());
    try {
      Parser.recognise(Tokens.read(Source.of(mended), false), rule);
      return Integer.MAX_VALUE;
    } catch (ParseCancellationException e) {
      // Getting just one token further is more often luck than a cure.
      return cause(e).getOffendingToken().getTokenIndex() - 1;
    }
  }

  private static String near(List<CommonToken> tokens, int index) {
    if (tokens.get(index).getType() == Token.EOF) {
      return "the statement ends too early";
    }
    return tokens.subList(index, Math.min(index + 3, tokens.size())).stream()
        .map(token -> "'" + Ascii.truncate(token.getText(), 40, "...") + "'")
        .collect(joining(" ", "cannot recognize input near ", ""));
  }

  private static String expectation(List<CommonToken> tokens, RecognitionException failure) {

    Token offender = failure.getOffendingToken();
    boolean afterComma =
        offender.getTokenIndex() > 0
            && tokens.get(offender.getTokenIndex() - 1).getType() == HiveLexer.COMMA;
    if (afterComma
        && List.of(HiveLexer.FROM, HiveLexer.RIGHT_PAREN, Token.EOF).contains(offender.getType())) {
      return "; the comma in front of it is one too many";
    }
    // ANTLR knows what was expected only at the token where its last decision began.
    if (failure instanceof NoViableAltException choice
        && !choice.getStartToken().equals(offender)) {
      return "";
    }
    IntervalSet expected = failure.getExpectedTokens();
    if (expected.contains(HiveLexer.WORD) && Keywords.isKeyword(offender.getType())) {
      return "; as a name, the reserved word " + offender.getText() + " needs backticks";
    }
    if (expected.size() > MOST_ALTERNATIVES_NAMED) {
      return "";
    }
    return expected.toList().stream()
        .filter(type -> type != HiveLexer.SEMICOLON)
        .map(Diagnosis::describe)
        .collect(joining(" or ", "; expected ", ""));
  }

  private static String describe(int type) {
    return switch (type) {
      case Token.EOF -> "the end of the statement";
      case HiveLexer.STRING_LITERAL -> "a string in quotes";
      case HiveLexer.INTEGER_LITERAL -> "a whole number";
      case HiveLexer.NUMBER_LITERAL -> "a number";
      case HiveLexer.WORD -> "a name";
      case HiveLexer.EQUAL -> "'='";
      default -> HiveLexer.VOCABULARY.getDisplayName(type);
    };
  }
}
