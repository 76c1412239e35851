package dev.skep.syntax;

import dev.skep.syntax.grammar.HiveLexer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Knows, by their first words, the statements that Skep refuses by name. */
final class UnsupportedStatements {
  private static final List<String> OPENINGS =
      List.of(
          "UPDATE",
          "DELETE FROM",
          "MERGE",
          "START TRANSACTION",
          "COMMIT",
          "ROLLBACK",
          "ABORT",
          "SHOW TRANSACTIONS",
          "SHOW COMPACTIONS",
          "CREATE MATERIALIZED VIEW",
          "ALTER MATERIALIZED VIEW",
          "DROP MATERIALIZED VIEW",
          "KILL QUERY",
          "REPL",
          "CREATE RESOURCE PLAN",
          "ALTER RESOURCE PLAN",
          "DROP RESOURCE PLAN",
          "SHOW RESOURCE",
          "CREATE SCHEDULED QUERY",
          "ALTER SCHEDULED QUERY",
          "DROP SCHEDULED QUERY",
          "CREATE CONNECTOR",
          "ALTER CONNECTOR",
          "DROP CONNECTOR",
          "SHOW CONNECTORS",
          "CREATE REMOTE DATABASE",
          "CREATE TRIGGER",
          "CREATE POOL",
          "COMPILE");

  private static final int LONGEST_OPENING = 3;

  private UnsupportedStatements() {}

  /** The statement's name, if it is one of those. */
  static Optional<String> recognise(List<CommonToken> tokens) {
    int start = tokens.getFirst().getType() == HiveLexer.EXPLAIN ? 1 : 0;
    StringJoiner words = new StringJoiner(" ");
    for (Token token : tokens.subList(start, Math.min(start + LONGEST_OPENING, tokens.size()))) {
      words.add(token.getText().toUpperCase(Locale.ROOT));
      if (OPENINGS.contains(words.toString())) {
        return Optional.of(words.toString());
      }
    }
    return Optional.empty();
  }
}
