package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;

import dev.skep.planner.StrictCheck;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.SortItem;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Analyses ORDER BY, SORT BY, DISTRIBUTE BY, CLUSTER BY and LIMIT. */
final class OrderingAnalyzer {
  private final Analysis analysis;
  private final Ordering ordering;
  private final List<NamedColumn> result;
  private final ExpressionAnalyzer overResult;

  /** {@code scope} has the names of the result. */
  OrderingAnalyzer(
      QueryAnalyzer queries, Ordering ordering, List<NamedColumn> result, Scope scope) {
    this.analysis = queries.analysis();
    this.ordering = ordering;
    this.result = result;
    this.overResult = queries.expressions(scope);
    checkCombination();
  }

  /** Applies clauses that see nothing but the rows' own columns. */
  static Rows arrange(QueryAnalyzer queries, Rows rows, Ordering ordering, Scope outer) {
    OrderingAnalyzer analyzer =
        new OrderingAnalyzer(queries, ordering, rows.visible(), outer.with(rows.visible()));
    return analyzer.apply(rows, analyzer.orderBy(analyzer.overResult));
  }

  /** The keys of ORDER BY, which alone of these clauses may see more than the result. */
  List<Term> orderBy(ExpressionAnalyzer expressions) {
    return ordering.orderBy().stream().map(item -> sortKey(item, expressions)).toList();
  }

  Rows apply(Rows rows, List<Term> orderBy) {
    Projection keys = new Projection(analysis, rows.plan());
    Rows arranged = arrangement(keys, orderBy).map(rows::arranged).orElse(rows).on(keys.plan());
    Ordering.Limit limit = ordering.limit();
    if (limit == null) {
      return arranged;
    }
    return arranged.on(
        new Limit(
            arranged.plan(),
            arranged.arrangement().requestedOrder(),
            limit.offset(),
            limit.count()));
  }

  private Optional<Arrangement> arrangement(Projection keys, List<Term> orderBy) {
    if (!orderBy.isEmpty()) {
      return Optional.of(
          new Arrangement(List.of(), sortKeys(keys, ordering.orderBy(), orderBy), true));
    }
    if (!ordering.clusterBy().isEmpty()) {
      List<Column> columns = columns(keys, ordering.clusterBy());
      return Optional.of(
          new Arrangement(columns, columns.stream().map(SortKey::ascending).toList(), true));
    }
    if (ordering.distributeBy().isEmpty() && ordering.sortBy().isEmpty()) {
      return Optional.empty();
    }
    List<Term> sortBy = ordering.sortBy().stream().map(item -> sortKey(item, overResult)).toList();
    return Optional.of(
        new Arrangement(
            columns(keys, ordering.distributeBy()),
            sortKeys(keys, ordering.sortBy(), sortBy),
            true));
  }

  private Term sortKey(SortItem item, ExpressionAnalyzer expressions) {
    return Positions.find(item.key(), result, Positions.IN_ORDER_BY, analysis.settings())
        .<Term>map(NamedColumn::column)
        .orElseGet(() -> expressions.analyze(item.key()));
  }

  private List<Column> columns(Projection keys, List<Expression> written) {
    return overResult.arguments(written).stream().map(keys::columnFor).toList();
  }

  private List<SortKey> sortKeys(Projection keys, List<SortItem> items, List<Term> terms) {
    return IntStream.range(0, items.size())
        .filter(index -> !(terms.get(index) instanceof Term.Literal))
        .mapToObj(
            index ->
                NullOrder.key(
                    keys.columnFor(terms.get(index)), items.get(index), analysis.settings()))
        .toList();
  }

  private void checkCombination() {
    boolean ordered = !ordering.orderBy().isEmpty();
    if (!ordering.clusterBy().isEmpty()
        && (ordered || !ordering.sortBy().isEmpty() || !ordering.distributeBy().isEmpty())) {
      throw INVALID_CLAUSE.at(
          ordering.clusterBy().getFirst().span(),
          "CLUSTER BY cannot be combined with ORDER BY, SORT BY or DISTRIBUTE BY");
    }
    if (ordered && !ordering.distributeBy().isEmpty()) {
      throw INVALID_CLAUSE.at(
          ordering.distributeBy().getFirst().span(),
          "DISTRIBUTE BY cannot be combined with ORDER BY: use SORT BY");
    }
    if (ordered && !ordering.sortBy().isEmpty()) {
      throw INVALID_CLAUSE.at(
          ordering.sortBy().getFirst().span(), "SORT BY cannot be combined with ORDER BY");
    }
    Ordering.Limit limit = ordering.limit();
    if (ordered && limit == null) {
      StrictCheck.ORDER_WITHOUT_LIMIT.refuse(
          analysis.settings(), "by " + ordering.orderBy().getFirst().span().text());
    }
    if (!ordered && limit != null && limit.offset() > 0) {
      StrictCheck.OFFSET_WITHOUT_ORDER.refuse(analysis.settings(), limit.span().text());
    }
  }
}
