package dev.skep.syntax.builder;

import static java.util.Objects.requireNonNullElse;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.FunctionSourceContext;
import dev.skep.syntax.grammar.HiveParser.JoinContext;
import dev.skep.syntax.grammar.HiveParser.JoinInputContext;
import dev.skep.syntax.grammar.HiveParser.JoinKindContext;
import dev.skep.syntax.grammar.HiveParser.LateralViewContext;
import dev.skep.syntax.grammar.HiveParser.NestedSourceContext;
import dev.skep.syntax.grammar.HiveParser.QuerySourceContext;
import dev.skep.syntax.grammar.HiveParser.RelationContext;
import dev.skep.syntax.grammar.HiveParser.SampleContext;
import dev.skep.syntax.grammar.HiveParser.SourceContext;
import dev.skep.syntax.grammar.HiveParser.TableSourceContext;
import dev.skep.syntax.grammar.HiveParser.UniqueJoinInputContext;
import dev.skep.syntax.grammar.HiveParser.ValuesSourceContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Sample;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds what stands after FROM. */
final class Relations {
  private Relations() {}

  static Relation build(RelationContext tree) {
    if (tree.UNIQUEJOIN() != null) {
      return new Relation.UniqueJoin(
          Leaves.span(tree), Leaves.each(tree.uniqueJoinInput(), Relations::uniqueJoinInput));
    }
    Relation result = joinInput(tree.joinInput());
    Span start = Leaves.span(tree.joinInput());
    for (JoinContext join : tree.join()) {
      result =
          new Relation.Join(
              start.to(Leaves.span(join)),
              kind(join.joinKind()),
              result,
              joinInput(join.joinInput()),
              Expressions.optional(join.expression()),
              Leaves.columnList(join.columnList()));
    }
    return result;
  }

  private static Relation.Join.Kind kind(@Nullable JoinKindContext tree) {
    if (tree == null) {
      return Relation.Join.Kind.INNER;
    }
    Token word = tree.OUTER() != null ? tree.getStart() : tree.getStop();
    return switch (word.getType()) {
      case HiveLexer.LEFT -> Relation.Join.Kind.LEFT;
      case HiveLexer.RIGHT -> Relation.Join.Kind.RIGHT;
      case HiveLexer.FULL -> Relation.Join.Kind.FULL;
      case HiveLexer.SEMI -> Relation.Join.Kind.SEMI;
      case HiveLexer.ANTI -> Relation.Join.Kind.ANTI;
      default -> Relation.Join.Kind.INNER;
    };
  }

  private static Relation.UniqueJoin.Input uniqueJoinInput(UniqueJoinInputContext tree) {
    Relation.Table table =
        new Relation.Table(
            Leaves.span(tree.tableName()),
            Leaves.tableName(tree.tableName()),
            Map.of(),
            Leaves.optional(tree.sample(), Relations::sample),
            Leaves.optional(tree.aliasClause(), Leaves::alias));
    return new Relation.UniqueJoin.Input(
        tree.PRESERVE() != null, table, Expressions.list(tree.expressions()));
  }

  private static Relation joinInput(JoinInputContext tree) {
    return withLateralViews(source(tree.source()), tree.lateralView());
  }

  static Relation withLateralViews(Relation input, List<LateralViewContext> views) {
    Relation result = input;
    for (LateralViewContext view : views) {
      result =
          new Relation.LateralView(
              input.span().to(Leaves.span(view)),
              result,
              view.OUTER() != null,
              tableFunction(view),
              Leaves.identifier(view.name),
              view.VIEW() != null
                  ? Leaves.identifiers(view.identifiers())
                  : Leaves.columnList(view.columnList()));
    }
    return result;
  }

  private static Expression.Call tableFunction(LateralViewContext tree) {
    if (tree.VIEW() != null) {
      return new Expression.Call(
          Leaves.span(tree.function).to(Leaves.span(tree.arguments())),
          Leaves.functionName(tree.function),
          Calls.arguments(tree.arguments()));
    }
    Query.Values values = Queries.values(tree.values());
    Token written = tree.values().getStart();
    List<Expression> rows =
        Leaves.each(
            values.rows(), row -> Expressions.call(row.span(), written, "struct", row.values()));
    Expression array = Expressions.call(values.span(), written, "array", rows);
    return Expressions.call(values.span(), written, "inline", List.of(array));
  }

  private static Relation source(SourceContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case TableSourceContext table ->
          new Relation.Table(
              span,
              Leaves.tableName(table.tableName()),
              Leaves.properties(table.properties()),
              Leaves.optional(table.sample(), Relations::sample),
              Leaves.optional(table.aliasClause(), Leaves::alias));
      case QuerySourceContext subquery when subquery.aliasClause() == null ->
          throw SyntaxErrors.at(
              Leaves.span(subquery.getStop()), "a subquery in FROM needs an alias after its ')'");
      case QuerySourceContext subquery ->
          new Relation.Subquery(
              span,
              Queries.build(subquery.query()),
              Leaves.alias(subquery.aliasClause()),
              Leaves.columnList(subquery.columnList()));
      case ValuesSourceContext values ->
          new Relation.Subquery(
              span,
              Queries.values(values.values()),
              Leaves.alias(values.aliasClause()),
              Leaves.columnList(values.columnList()));
      case FunctionSourceContext function ->
          new Relation.PartitionedFunction(
              span,
              Leaves.identifier(function.identifier()),
              source(function.source()),
              Orderings.partitionKeys(function.partitioning()),
              Orderings.partitionOrder(function.partitioning()),
              Leaves.listOrEmpty(
                  function.namedArguments(),
                  named -> Leaves.each(named.expression(), Expressions::build)),
              Leaves.optional(function.aliasClause(), Leaves::alias));
      case NestedSourceContext nested -> build(nested.relation());
      default -> throw Leaves.unknown(tree);
    };
  }

  private static Sample sample(SampleContext tree) {
    Span span = Leaves.span(tree);
    if (tree.BUCKET() != null) {
      return new Sample.Bucket(
          span,
          Leaves.count(tree.number),
          Leaves.count(tree.count),
          Expressions.list(tree.expressions()));
    }
    if (tree.ROWS() != null) {
      return new Sample.Rows(span, Leaves.count(tree.share));
    }
    if (tree.PERCENT() != null) {
      Object percent = requireNonNullElse(Literals.build(tree.share).value(), Double.NaN);
      return new Sample.Percent(span, ((Number) percent).doubleValue());
    }
    String size = tree.size.getText().toLowerCase(Locale.ROOT);
    if (!size.matches("[0-9]{1,9}[bkmg]")) {
      throw SyntaxErrors.at(Leaves.span(tree.size), "expected a size such as 100B, 10K, 1M or 1G");
    }
    int last = size.length() - 1;
    return new Sample.Size(
        span, Long.parseLong(size, 0, last, 10) << (10 * "bkmg".indexOf(size.charAt(last))));
  }
}
