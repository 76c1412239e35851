package dev.skep.syntax.token;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Source;
import dev.skep.syntax.grammar.HiveLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Reads the tokens of a statement. */
public final class Tokens {
  private static final int MAX_CHARACTERS = 16_000_000;
  private static final int MAX_TOKENS = 1_000_000;

  private static final ErrorCode STATEMENT_TOO_LARGE =
      ErrorCode.parse(
              "STATEMENT_TOO_LARGE",
              "The statement is too large: the limit is %,d %s. Put its values into a table with LOAD DATA.")
          .withSqlState("54000");

  private Tokens() {}

  public static HiveLexer lexer(Source source) {
    return new HiveLexer(new TextStream(source));
  }

  /**
   * All tokens, with keywords told from names. The last one is the end of the input.
   *
   * @param doubleQuotedNames whether {@code "x"} is a name rather than a string
   */
  public static List<CommonToken> read(Source source, boolean doubleQuotedNames) {
    HiveLexer lexer = lexer(source);
    List<CommonToken> tokens = new ArrayList<>();
    do {
      checkSize(source, tokens.size());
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
  public static int parametersBefore(Source source, int offset) {
    return (int)
        lexer(source).getAllTokens().stream()
            .filter(
                token -> token.getType() == HiveLexer.QUESTION && token.getStartIndex() < offset)
            .count();
  }

  private static void checkSize(Source source, int tokensSoFar) {
    if (source.text().length() > MAX_CHARACTERS) {
      throw STATEMENT_TOO_LARGE.of(MAX_CHARACTERS, "characters");
    }
    if (tokensSoFar > MAX_TOKENS) {
      throw STATEMENT_TOO_LARGE.of(MAX_TOKENS, "words, values and symbols");
    }
  }
}
