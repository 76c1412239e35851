package dev.skep.planner.analyzer;

import static java.util.stream.Collectors.joining;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.tree.Expression;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Names a computed column that has no alias. */
public final class GeneratedNames {
  public static final Setting<String> PREFIX =
      Setting.ofString("hive.autogen.columnalias.prefix.label", "_c")
          .doc("What stands before its position in the name of a column that has no alias.");
  public static final Setting<Boolean> FROM_CALL =
      Setting.ofBoolean("hive.autogen.columnalias.prefix.includefuncname", false)
          .doc("Whether a call that has no alias is named by its words, as `max_price_0`.");

  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final int MAX_LENGTH = 20;

  private GeneratedNames() {}

  static String of(Expression expression, int position, Settings settings) {
    String prefix = settings.get(PREFIX);
    if (settings.get(FROM_CALL) && isNamedByWords(expression)) {
      String words =
          WORD.matcher(words(expression)).results().map(MatchResult::group).collect(joining("_"));
      prefix = words.substring(0, Math.min(words.length(), MAX_LENGTH)) + "_";
    }
    return prefix.toLowerCase(Locale.ROOT) + position;
  }

  private static boolean isNamedByWords(Expression expression) {
    return switch (expression) {
      case Expression.Cast _, Expression.Case _ -> true;
      case Expression.Call call ->
          WORD.matcher(call.function().name()).matches()
              && !call.distinct()
              && call.arguments().stream().noneMatch(Expression.Star.class::isInstance);
      default -> false;
    };
  }

  private static String words(Expression expression) {
    String inner = expression.children().stream().map(GeneratedNames::words).collect(joining(" "));
    return switch (expression) {
      case Expression.Call call -> call.function().name() + " " + inner;
      case Expression.Case choice -> (choice.operand() == null ? "when " : "case ") + inner;
      case Expression.FieldAccess access -> inner + " " + access.field().name();
      case Expression.Name _, Expression.Literal _ -> expression.span().text();
      default -> inner;
    };
  }
}
