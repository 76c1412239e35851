package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;

import com.google.common.collect.Lists;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Analyses UNIQUEJOIN: a full join that keeps the keys which a preserved table, or every table,
 * has.
 */
final class UniqueJoinAnalyzer {
  private final QueryAnalyzer queries;
  private final Analysis analysis;

  private record Side(Rows rows, List<Term> keys, Term isPresent) {}

  UniqueJoinAnalyzer(QueryAnalyzer queries) {
    this.queries = queries;
    this.analysis = queries.analysis();
  }

  Rows analyze(Relation.UniqueJoin join) {
    List<Side> sides = join.inputs().stream().map(this::side).toList();
    if (sides.stream().map(side -> side.keys().size()).distinct().count() > 1) {
      throw INVALID_CLAUSE.at(
          join.span(), "Every table of a UNIQUEJOIN needs the same number of keys");
    }
    Plan plan = sides.getFirst().rows().plan();
    for (int next = 1; next < sides.size(); next++) {
      plan =
          new Join(
              Join.Kind.FULL,
              plan,
              sides.get(next).rows().plan(),
              sameKeys(sides.subList(0, next), sides.get(next)));
    }
    List<Term> kept = new ArrayList<>();
    kept.add(Terms.and(Lists.transform(sides, Side::isPresent)));
    IntStream.range(0, sides.size())
        .filter(index -> join.inputs().get(index).preserved())
        .forEach(index -> kept.add(sides.get(index).isPresent()));
    return new Rows(
        new Filter(plan, Terms.or(kept)),
        sides.stream().flatMap(side -> side.rows().names().stream()).toList());
  }

  private Side side(Relation.UniqueJoin.Input input) {
    Rows rows = new TableAnalyzer(queries).analyze(input.table());
    ExpressionAnalyzer expressions =
        new ExpressionAnalyzer(
            queries, Scope.EMPTY.with(rows.names()), ExpressionAnalyzer.Clause.JOIN_CONDITION);
    Projection projection = new Projection(analysis, rows.plan());
    List<Term> keys =
        expressions.arguments(input.keys()).stream().<Term>map(projection::columnFor).toList();
    Column marker = projection.add("present", Term.TRUE);
    return new Side(rows.on(projection.plan()), keys, new Term.Not(new Term.IsNull(marker)));
  }

  private Term sameKeys(List<Side> joined, Side next) {
    return Terms.and(
        IntStream.range(0, next.keys().size())
            .mapToObj(
                index -> {
                  List<Term> known =
                      analysis
                          .typing()
                          .unify(
                              "UNIQUEJOIN",
                              joined.stream().map(side -> side.keys().get(index)).toList());
                  return analysis
                      .comparisons()
                      .compare(
                          ComparisonOperator.EQUAL,
                          new Term.Coalesce(known),
                          next.keys().get(index));
                })
            .toList());
  }
}
