package dev.skep.syntax.builder;

import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Span;
import dev.skep.core.type.ColumnLimit;
import dev.skep.core.type.PrimitiveType;
import dev.skep.syntax.grammar.HiveParser.GroupByContext;
import dev.skep.syntax.grammar.HiveParser.GroupKeyContext;
import dev.skep.syntax.grammar.HiveParser.ScriptColumnContext;
import dev.skep.syntax.grammar.HiveParser.ScriptContext;
import dev.skep.syntax.grammar.HiveParser.SelectContext;
import dev.skep.syntax.grammar.HiveParser.SelectItemContext;
import dev.skep.syntax.grammar.HiveParser.SelectItemsContext;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.GroupBy;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Transform;
import dev.skep.syntax.tree.Window;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds one SELECT with its clauses. */
final class Selects {
  private Selects() {}

  /** A select that has its own FROM, or none. */
  static Query.Select build(SelectContext tree, Ordering ordering) {
    if (!tree.lateralView().isEmpty()) {
      throw SyntaxErrors.at(tree.lateralView(0), "LATERAL VIEW needs a FROM clause");
    }
    return build(
        Leaves.span(tree), tree, Leaves.optional(tree.relation(), Relations::build), ordering);
  }

  /** A select whose FROM stands in front of it. */
  static Query.Select buildFrom(Span span, Relation from, SelectContext tree) {
    if (tree.relation() != null) {
      throw SyntaxErrors.at(
          Leaves.span(tree.FROM().getSymbol()), "this SELECT already has a FROM in front of it");
    }
    Relation source = Relations.withLateralViews(from, tree.lateralView());
    return build(span, tree, source, Orderings.build(tree.ordering()));
  }

  private static Query.Select build(
      Span span, SelectContext tree, @Nullable Relation from, Ordering ordering) {
    return new Query.Select(
        span,
        tree.DISTINCT() != null,
        items(tree.selectItems()),
        Leaves.optional(tree.script(), Selects::transform),
        from,
        Expressions.optional(tree.where),
        Leaves.optional(tree.groupBy(), Selects::groupBy),
        Expressions.optional(tree.having),
        Leaves.each(
            tree.namedWindow(),
            named ->
                new Window.Named(
                    Leaves.identifier(named.identifier()), Calls.window(named.window()))),
        Expressions.optional(tree.qualify),
        ordering,
        Hints.mapJoined(tree.getStart()));
  }

  static List<Query.Item> items(SelectItemsContext tree) {
    List<SelectItemContext> items = tree.selectItem();
    ColumnLimit.check(items.size());
    return Leaves.each(items, Selects::item);
  }

  private static Query.Item item(SelectItemContext tree) {
    Expression expression = Expressions.valueOrStar(tree.expression());
    List<Identifier> aliases =
        tree.aliasClause() != null
            ? List.of(Leaves.alias(tree.aliasClause()))
            : Leaves.columnList(tree.columnList());
    if (expression instanceof Expression.Star && !aliases.isEmpty()) {
      Identifier alias = aliases.getFirst();
      throw SyntaxErrors.at(alias.span(), "'*' cannot have an alias")
          .suggest(NearMiss.closest(alias.text(), List.of("FROM")));
    }
    return new Query.Item(Leaves.span(tree), expression, aliases);
  }

  private static Transform transform(ScriptContext tree) {
    return new Transform(
        Leaves.span(tree),
        TableClauses.rowFormat(tree.inputFormat),
        Leaves.optionalText(tree.writer),
        Leaves.text(tree.command),
        Leaves.listOrEmpty(
            tree.scriptColumns(),
            columns -> Leaves.each(columns.scriptColumn(), Selects::scriptColumn)),
        TableClauses.rowFormat(tree.outputFormat),
        Leaves.optionalText(tree.reader));
  }

  private static ColumnDefinition scriptColumn(ScriptColumnContext tree) {
    return new ColumnDefinition(
        Leaves.span(tree),
        Leaves.identifier(tree.identifier()),
        tree.type() == null ? PrimitiveType.STRING : DataTypes.build(tree.type()),
        Leaves.comment(tree.comment()));
  }

  private static GroupBy groupBy(GroupByContext tree) {
    Span span = Leaves.span(tree);
    List<Expression> keys = Leaves.listOrEmpty(tree.groupKeys(), list -> keys(list.groupKey()));
    if (tree.groupingSets() != null) {
      List<List<Expression>> sets =
          Leaves.each(tree.groupingSets().groupKeys().groupKey(), set -> keys(List.of(set)));
      return new GroupBy(span, GroupBy.Kind.GROUPING_SETS, keys, sets);
    }
    if (tree.WITH() != null) {
      GroupBy.Kind kind = tree.CUBE() != null ? GroupBy.Kind.CUBE : GroupBy.Kind.ROLLUP;
      return new GroupBy(span, kind, keys, List.of());
    }
    if (keys.size() == 1 && keys.getFirst() instanceof Expression.Call call) {
      String function = call.function().name();
      if (function.equals("rollup") || function.equals("cube")) {
        GroupBy.Kind kind = function.equals("cube") ? GroupBy.Kind.CUBE : GroupBy.Kind.ROLLUP;
        return new GroupBy(span, kind, call.arguments(), List.of());
      }
    }
    return new GroupBy(span, GroupBy.Kind.PLAIN, keys, List.of());
  }

  private static List<Expression> keys(List<GroupKeyContext> trees) {
    return Expressions.keys(
        trees.stream().map(GroupKeyContext::expression).filter(Objects::nonNull).toList());
  }
}
