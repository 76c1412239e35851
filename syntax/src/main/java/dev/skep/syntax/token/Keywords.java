package dev.skep.syntax.token;

import dev.skep.syntax.grammar.HiveLexer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.CommonToken;

/** Decides which words of a statement are keywords. */
public final class Keywords {
  private static final Map<String, Integer> TYPES = types();

  private Keywords() {}

  private static Map<String, Integer> types() {
    Map<String, Integer> types = new HashMap<>();
    for (int type = 1; isKeyword(type); type++) {
      types.put(HiveLexer.VOCABULARY.getSymbolicName(type), type);
    }
    for (String unit : List.of("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND")) {
      types.put(unit + "S", types.get(unit));
    }
    types.put("SCHEMA", HiveLexer.DATABASE);
    types.put("SCHEMAS", HiveLexer.DATABASES);
    return types;
  }

  /** Every keyword, in upper case and in alphabetical order. */
  public static List<String> all() {
    return TYPES.keySet().stream().sorted().toList();
  }

  /** The lexer numbers the keywords first, and then its rules. */
  public static boolean isKeyword(int type) {
    return type > 0 && type < HiveLexer.INTEGER_LITERAL;
  }

  /** Gives each word that acts as a keyword that keyword's type. */
  static void classify(List<CommonToken> tokens) {
    for (CommonToken token : tokens) {
      if (token.getType() == HiveLexer.WORD) {
        token.setType(TYPES.getOrDefault(token.getText().toUpperCase(Locale.ROOT), HiveLexer.WORD));
      }
    }
    for (int index = 0; index < tokens.size(); index++) {
      if (isKeyword(tokens.get(index).getType()) && !new Place(tokens, index).holdsKeyword()) {
        tokens.get(index).setType(HiveLexer.WORD);
      }
    }
  }

  /** A word and its neighbours. */
  private record Place(List<CommonToken> tokens, int index) {
    /**
     * Words that open a clause are keywords only where the clause's next word follows. That frees
     * them as names, and spares the parser from finding it out by looking ahead.
     */
    boolean holdsKeyword() {
      if (has(-1, HiveLexer.DOT) || has(1, HiveLexer.DOT, HiveLexer.COLON)) {
        return false;
      }
      return switch (tokens.get(index).getType()) {
        case HiveLexer.ORDER, HiveLexer.SORT, HiveLexer.CLUSTER, HiveLexer.DISTRIBUTE ->
            has(1, HiveLexer.BY);
        case HiveLexer.GROUP -> has(1, HiveLexer.BY) || has(-1, HiveLexer.WITHIN);
        case HiveLexer.WITHIN -> has(1, HiveLexer.GROUP) && has(2, HiveLexer.LEFT_PAREN);
        case HiveLexer.GROUPING -> has(1, HiveLexer.SETS);
        case HiveLexer.LIMIT -> has(1, HiveLexer.INTEGER_LITERAL);
        case HiveLexer.LEFT, HiveLexer.RIGHT, HiveLexer.FULL, HiveLexer.INNER, HiveLexer.CROSS ->
            has(1, HiveLexer.JOIN, HiveLexer.OUTER, HiveLexer.INNER, HiveLexer.CROSS)
                || has(1, HiveLexer.SEMI, HiveLexer.ANTI);
        case HiveLexer.LATERAL -> has(1, HiveLexer.VIEW, HiveLexer.TABLE);
        case HiveLexer.WINDOW ->
            has(2, HiveLexer.AS) && !has(1, HiveLexer.RIGHT_PAREN, HiveLexer.END);
        case HiveLexer.TRANSFORM -> has(-1, HiveLexer.SELECT) && has(1, HiveLexer.LEFT_PAREN);
        case HiveLexer.VALUES -> has(1, HiveLexer.LEFT_PAREN);
        case HiveLexer.INTERVAL ->
            has(1, HiveLexer.INTEGER_LITERAL, HiveLexer.NUMBER_LITERAL, HiveLexer.STRING_LITERAL)
                || has(1, HiveLexer.LEFT_PAREN);
        case HiveLexer.LEADING, HiveLexer.TRAILING, HiveLexer.BOTH ->
            index >= 2
                && tokens.get(index - 2).getText().equalsIgnoreCase("trim")
                && !has(1, HiveLexer.RIGHT_PAREN, HiveLexer.COMMA);
        default -> true;
      };
    }

    private boolean has(int distance, int... types) {
      int at = index + distance;
      if (at >= 0 && at < tokens.size()) {
        for (int type : types) {
          if (tokens.get(at).getType() == type) {
            return true;
          }
        }
      }
      return false;
    }
  }
}
