package dev.skep.syntax;

import dev.skep.core.error.Source;
import dev.skep.syntax.grammar.HiveLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Reads the tokens of a statement. */
final class Tokens {
  private Tokens() {}

  static HiveLexer lexer(Source source) {
    return new HiveLexer(new TextStream(source));
  }

  /**
   * All tokens, with keywords told from names. The last one is the end of the input.
   *
   * @param doubleQuotedNames whether {@code "x"} is a name rather than a string
   */
  static List<CommonToken> read(Source source, boolean doubleQuotedNames) {
    HiveLexer lexer = lexer(source);
    List<CommonToken> tokens = new ArrayList<>();
    do {
      Limits.checkSize(source, tokens.size());
      CommonToken token = (CommonToken) lexer.nextToken();
      if (doubleQuotedNames
          && token.getType() == HiveLexer.STRING_LITERAL
          && token.getText().startsWith("\"")) {
        token.setType(HiveLexer.QUOTED_NAME);
      }
      tokens.add(token);
    } while (tokens.getLast().getType() != Token.EOF);
    Keywords.classify(tokens);
    return tokens;
  }

  /** How many {@code ?} marks stand before an offset. */
  static int parametersBefore(Source source, int offset) {
    return (int)
        lexer(source).getAllTokens().stream()
            .filter(
                token -> token.getType() == HiveLexer.QUESTION && token.getStartIndex() < offset)
            .count();
  }
}
