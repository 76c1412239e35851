package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.ALIAS_COUNT;
import static dev.skep.planner.SemanticErrors.INVALID_LITERAL;
import static dev.skep.planner.SemanticErrors.QUALIFIED_COLUMN_NOT_FOUND;

import dev.skep.core.setting.Settings;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Spells out the stars and patterns of a select list, and names its columns as Hive does. */
final class SelectList {
  private static final Pattern PLAIN_NAME = Pattern.compile("\\w+");

  /**
   * One column of the result: an expression to analyse, or a column that a star stood for.
   *
   * @param table the qualifier by which ORDER BY and its kin may still refer to it
   */
  record Item(
      Expression written,
      @Nullable Column column,
      @Nullable String table,
      String name,
      boolean aliased) {
    Term analyze(ExpressionAnalyzer expressions) {
      return column != null ? column : expressions.analyze(written);
    }

    /** Whether it is computed and has no alias, so that its name is generated. */
    boolean isNameless() {
      return column == null
          && !aliased
          && !(written instanceof Expression.Name || written instanceof Expression.FieldAccess);
    }

    boolean hasWindow() {
      return hasWindow(written);
    }

    private static boolean hasWindow(Expression expression) {
      return (expression instanceof Expression.Call call && call.over() != null)
          || expression.children().stream().anyMatch(Item::hasWindow);
    }
  }

  private SelectList() {}

  static List<Item> expand(List<Query.Item> written, Scope scope, Settings settings) {
    boolean patterns = settings.get(Parser.QUOTED_IDENTIFIERS) == Parser.QuotedIdentifiers.NONE;
    List<Item> items = new ArrayList<>();
    for (int position = 0; position < written.size(); position++) {
      Query.Item item = written.get(position);
      Expression expression = item.expression();
      List<NamedColumn> matches =
          expression instanceof Expression.Star star
              ? scope.expand(star)
              : patterns ? matching(expression, scope) : List.of();
      if (item.aliases().size() > (matches.isEmpty() ? 1 : 0)) {
        throw ALIAS_COUNT.at(item.span(), item.aliases().size(), Math.max(matches.size(), 1));
      }
      if (!matches.isEmpty()) {
        matches.forEach(
            match ->
                items.add(
                    new Item(expression, match.column(), match.table(), match.name(), false)));
      } else if (item.aliases().isEmpty()) {
        // A star counts as one item, unless it has brought a column of the name that would give.
        Item unnamed = unnamed(expression, position, scope, settings);
        boolean taken =
            position < items.size()
                && items.stream().anyMatch(other -> other.name().equals(unnamed.name()));
        items.add(taken ? unnamed(expression, items.size(), scope, settings) : unnamed);
      } else {
        items.add(new Item(expression, null, null, item.aliases().getFirst().name(), true));
      }
    }
    return items;
  }

  private static Item unnamed(Expression expression, int position, Scope scope, Settings settings) {
    return switch (expression) {
      case Expression.Name name ->
          new Item(expression, null, null, name.identifier().name(), false);
      case Expression.FieldAccess access -> {
        String table =
            access.base() instanceof Expression.Name(Identifier base) && scope.hasTable(base)
                ? base.name()
                : null;
        yield new Item(expression, null, table, access.field().name(), false);
      }
      default ->
          new Item(
              expression, null, null, GeneratedNames.of(expression, position, settings), false);
    };
  }

  private static List<NamedColumn> matching(Expression expression, Scope scope) {
    return switch (expression) {
      case Expression.Name name -> matching(name.identifier(), scope.listed(null));
      case Expression.FieldAccess(var _, Expression.Name(Identifier table), Identifier field)
          when scope.hasTable(table) ->
          matching(field, scope.listed(table));
      default -> List.of();
    };
  }

  private static List<NamedColumn> matching(Identifier pattern, List<NamedColumn> columns) {
    if (!pattern.quoted() || PLAIN_NAME.matcher(pattern.text()).matches()) {
      return List.of();
    }
    Predicate<String> matches;
    try {
      matches = Pattern.compile(pattern.text(), Pattern.CASE_INSENSITIVE).asMatchPredicate();
    } catch (PatternSyntaxException e) {
      throw INVALID_LITERAL.at(
          pattern.span(), pattern, "regular expression: " + e.getDescription());
    }
    List<NamedColumn> matched =
        columns.stream().filter(column -> matches.test(column.name())).toList();
    if (matched.isEmpty()) {
      throw QUALIFIED_COLUMN_NOT_FOUND.at(pattern.span(), pattern);
    }
    return matched;
  }
}
