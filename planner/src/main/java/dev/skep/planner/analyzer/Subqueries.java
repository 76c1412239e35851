package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_SUBQUERY;

import dev.skep.core.type.Type;
import dev.skep.planner.analyzer.typing.Comparisons;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Query;
import java.util.List;

/** Analyses the queries that stand inside expressions. They see the enclosing query's columns. */
final class Subqueries {
  private final Analysis analysis;
  private final QueryAnalyzer queries;
  private final Scope scope;

  Subqueries(QueryAnalyzer queries, Scope scope) {
    this.analysis = queries.analysis();
    this.queries = queries;
    this.scope = scope;
  }

  Term scalar(Query query) {
    return new Term.ScalarSubquery(singleColumn(query));
  }

  Term exists(Query query) {
    return new Term.Exists(queries.analyze(query, scope).plan());
  }

  Term any(ComparisonOperator operator, Term value, Query query) {
    Plan rows = singleColumn(query);
    Column candidate = rows.output().getFirst();
    Comparisons comparisons = analysis.comparisons();
    Type type = comparisons.commonType(value.type(), candidate.type());
    Projection converted = new Projection(analysis, rows);
    Column column = converted.columnFor(comparisons.convert(candidate, type));
    return new Term.AnyRow(
        operator,
        comparisons.convert(value, type),
        Project.keeping(converted.plan(), List.of(column)));
  }

  Term all(ComparisonOperator operator, Term value, Query query) {
    if (operator == ComparisonOperator.NULL_SAFE_EQUAL) {
      throw INVALID_SUBQUERY.of("<=> cannot be used with ALL");
    }
    return new Term.Not(any(operator.negated(), value, query));
  }

  private Plan singleColumn(Query query) {
    Rows rows = queries.analyze(query, scope);
    if (rows.columns().size() != 1) {
      throw INVALID_SUBQUERY.at(
          query.span(), "it must have one column, but has " + rows.columns().size());
    }
    return rows.trimmed();
  }
}
