package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.ALIAS_COUNT;

import com.google.common.collect.Lists;
import dev.skep.core.error.ErrorCode;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Analyses what stands after FROM. */
final class RelationAnalyzer {
  /** The partitioned table functions that pass their rows on, arranged. */
  private static final Set<String> PASSING_FUNCTIONS =
      Set.of("noop", "noopwithmap", "noopstreaming", "noopwithmapstreaming");

  private final QueryAnalyzer queries;
  private final Analysis analysis;
  private final Scope outer;

  RelationAnalyzer(QueryAnalyzer queries, Scope outer) {
    this.queries = queries;
    this.analysis = queries.analysis();
    this.outer = outer;
  }

  static Rows alias(Rows rows, Identifier alias, List<Identifier> columns) {
    if (columns.size() > rows.visible().size()) {
      throw ALIAS_COUNT.at(alias.span(), columns.size(), rows.visible().size());
    }
    return rows.aliased(alias.name(), Lists.transform(columns, Identifier::name));
  }

  Rows analyze(Relation relation) {
    return switch (relation) {
      case Relation.Table table -> new TableAnalyzer(queries).analyze(table);
      case Relation.Subquery subquery ->
          alias(queries.analyze(subquery.query(), outer), subquery.alias(), subquery.columns());
      case Relation.Join join ->
          new JoinAnalyzer(queries, outer).join(join, analyze(join.left()), analyze(join.right()));
      case Relation.UniqueJoin join -> new UniqueJoinAnalyzer(queries).analyze(join);
      case Relation.LateralView view -> lateralView(view);
      case Relation.PartitionedFunction function -> partitionedFunction(function);
      case Relation.Shared _ -> queries.sharedSource();
    };
  }

  private Rows lateralView(Relation.LateralView view) {
    Rows input = analyze(view.input());
    List<Term> arguments = expressions(input).arguments(view.function().arguments());
    return new TableFunctions(analysis)
        .generate(
            input, view.function(), arguments, view.alias().name(), view.columns(), view.outer());
  }

  private Rows partitionedFunction(Relation.PartitionedFunction function) {
    boolean matchesPaths = function.function().name().equals("matchpath");
    if (!matchesPaths && !PASSING_FUNCTIONS.contains(function.function().name())) {
      throw ErrorCode.NOT_SUPPORTED.at(
          function.function().span(), "the partitioned table function " + function.function());
    }
    Rows input = arranged(analyze(function.input()), function);
    Rows rows =
        matchesPaths
            ? new PathMatching(queries, expressions(input)).analyze(function, input)
            : input;
    Identifier alias = function.alias();
    return alias == null ? rows : alias(rows, alias, List.of());
  }

  private Rows arranged(Rows input, Relation.PartitionedFunction function) {
    ExpressionAnalyzer expressions = expressions(input);
    Projection keys = new Projection(analysis, input.plan());
    List<Column> partitionBy =
        expressions.arguments(function.partitionBy()).stream().map(keys::columnFor).toList();
    List<SortKey> order = new ArrayList<>(partitionBy.stream().map(SortKey::ascending).toList());
    function
        .orderBy()
        .forEach(
            item ->
                order.add(
                    NullOrder.key(
                        keys.columnFor(expressions.analyze(item.key())),
                        item,
                        analysis.settings())));
    Windows.checkKeys(Plans.columns(order), function.span());
    return input
        .on(keys.plan())
        .arranged(
            order.isEmpty() ? input.arrangement() : new Arrangement(partitionBy, order, false));
  }

  private ExpressionAnalyzer expressions(Rows input) {
    return queries.expressions(outer.with(input.names()));
  }
}
