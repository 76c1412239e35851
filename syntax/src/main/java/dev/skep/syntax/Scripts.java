package dev.skep.syntax;

import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.syntax.builder.RawCommands;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.token.Keywords;
import dev.skep.syntax.token.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;

/** Finds the statements of a script, with the same lexer that later reads them. */
public final class Scripts {
  private Scripts() {}

  /**
   * The statements, each without its semicolon and the comments around it. Empty ones are left out.
   *
   * @param fileName what errors call the script; empty when it came from no file
   */
  public static List<Source> split(String fileName, String text) {
    List<Source> statements = new ArrayList<>();
    int line = 1;
    int lineStart = text.startsWith("\uFEFF") ? 1 : 0;
    int counted = 0;
    for (Piece piece : pieces(text)) {
      for (; counted < piece.start(); counted++) {
        if (text.charAt(counted) == '\n') {
          line++;
          lineStart = counted + 1;
        }
      }
      if (piece.start() < piece.end()) {
        String statement = text.substring(piece.start(), piece.end()).stripTrailing();
        statements.add(new Source(fileName, statement, line, piece.start() - lineStart));
      }
    }
    return List.copyOf(statements);
  }

  /** Whether no statement of the text still waits for its semicolon. */
  public static boolean isComplete(String text) {
    return pieces(text).stream().allMatch(Piece::closed);
  }

  /** The comments in one statement. A command such as SET is raw text and has none. */
  public static List<Span> comments(Source statement) {
    if (RawCommands.startsAt(statement.text(), 0)) {
      return List.of();
    }
    List<Span> comments = new ArrayList<>();
    HiveLexer lexer = Tokens.lexer(statement);
    int end = 0;
    Token token;
    do {
      token = lexer.nextToken();
      Span gap = new Span(statement, end, token.getStartIndex());
      if (!gap.text().isBlank()) {
        comments.add(gap);
      }
      end = token.getStopIndex() + 1;
    } while (token.getType() != Token.EOF);
    return List.copyOf(comments);
  }

  /** The keywords of HiveQL, in upper case and in alphabetical order. */
  public static List<String> keywords() {
    return Keywords.all();
  }

  private record Piece(int start, int end, boolean closed) {}

  private static List<Piece> pieces(String text) {
    List<Piece> pieces = new ArrayList<>();
    HiveLexer lexer = Tokens.lexer(Source.of(text));
    for (Token first = lexer.nextToken(); first.getType() != Token.EOF; first = lexer.nextToken()) {
      int start = first.getStartIndex();
      if (RawCommands.startsAt(text, start)) {
        int end = RawCommands.end(text, start);
        pieces.add(new Piece(start, end, end < text.length()));
        lexer.getInputStream().seek(Math.min(end + 1, text.length()));
      } else {
        int end = start;
        Token token = first;
        while (token.getType() != HiveLexer.SEMICOLON && token.getType() != Token.EOF) {
          end = token.getStopIndex() + 1;
          token = lexer.nextToken();
        }
        pieces.add(new Piece(start, end, token.getType() == HiveLexer.SEMICOLON));
      }
    }
    return pieces;
  }
}
