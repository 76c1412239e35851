package dev.skep.planner.analyzer;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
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

  /**
   * The items with each cast of a column under that column's name, where it is free. Hive does so
   * only for the rows of a table as they are read.
   */
  static List<SelectList.Item> afterCastColumns(
      List<SelectList.Item> items, Scope scope, Settings settings) {
    if (settings.get(FROM_CALL)) {
      return items;
    }
    Set<String> taken = new HashSet<>(Lists.transform(items, SelectList.Item::name));
    List<SelectList.Item> named = new ArrayList<>();
    for (SelectList.Item item : items) {
      named.add(
          castColumn(item, scope)
              .filter(taken::add)
              .map(name -> new SelectList.Item(item.written(), null, null, name, false))
              .orElse(item));
    }
    return named;
  }

  private static Optional<String> castColumn(SelectList.Item item, Scope scope) {
    if (item.aliased()
        || !(item.written() instanceof Expression.Cast cast)
        || cast.format() != null) {
      return Optional.empty();
    }
    return switch (cast.value()) {
      case Expression.Name(Identifier column) -> Optional.of(column.name());
      case Expression.FieldAccess(_, Expression.Name(Identifier table), Identifier column)
          when scope.hasTable(table) ->
          Optional.of(column.name());
      default -> Optional.empty();
    };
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
