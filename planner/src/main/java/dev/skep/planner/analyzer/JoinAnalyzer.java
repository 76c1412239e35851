package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.AMBIGUOUS_ALIAS;
import static dev.skep.planner.SemanticErrors.COLUMN_NOT_FOUND;
import static java.util.stream.Collectors.toSet;

import dev.skep.planner.analyzer.NamedColumn.Visibility;
import dev.skep.planner.analyzer.typing.Comparisons;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Analyses a join of two relations, by ON or by USING. */
final class JoinAnalyzer {
  private final QueryAnalyzer queries;
  private final Analysis analysis;
  private final Scope outer;

  JoinAnalyzer(QueryAnalyzer queries, Scope outer) {
    this.queries = queries;
    this.analysis = queries.analysis();
    this.outer = outer;
  }

  Rows join(Relation.Join join, Rows left, Rows right) {
    checkAliases(join, left, right);
    Join.Kind kind = Join.Kind.valueOf(join.kind().name());
    if (!join.using().isEmpty()) {
      return using(kind, left, right, join.using());
    }
    List<NamedColumn> both = Plans.concat(left.names(), right.names());
    Expression on = join.on();
    Term condition =
        on == null
            ? Term.TRUE
            : new ExpressionAnalyzer(
                    queries,
                    outer.with(both).preferringFirst(),
                    ExpressionAnalyzer.Clause.JOIN_CONDITION)
                .filter(on);
    return new Rows(
        new Join(kind, left.plan(), right.plan(), condition),
        kind.outputsRight() ? both : left.names());
  }

  /** Each pair of columns becomes one, and these come first. */
  private Rows using(Join.Kind kind, Rows left, Rows right, List<Identifier> names) {
    List<Term> leftKeys = keys(left, names);
    List<Term> rightKeys = keys(right, names);
    Comparisons comparisons = analysis.comparisons();
    Term condition =
        Terms.and(
            IntStream.range(0, names.size())
                .mapToObj(
                    index ->
                        comparisons.compare(
                            ComparisonOperator.EQUAL, leftKeys.get(index), rightKeys.get(index)))
                .toList());
    Join joined = new Join(kind, left.plan(), right.plan(), condition);
    if (!kind.outputsRight()) {
      return new Rows(joined, left.names());
    }
    Projection merged = new Projection(analysis, joined);
    List<NamedColumn> columns = new ArrayList<>();
    for (int index = 0; index < names.size(); index++) {
      Term value =
          switch (kind) {
            case RIGHT -> rightKeys.get(index);
            case FULL ->
                new Term.Coalesce(
                    analysis
                        .typing()
                        .unify("USING", List.of(leftKeys.get(index), rightKeys.get(index))));
            default -> leftKeys.get(index);
          };
      columns.add(new NamedColumn(null, names.get(index).name(), merged.columnFor(value)));
    }
    List<NamedColumn> both = Plans.concat(left.names(), right.names());
    columns.addAll(
        kind == Join.Kind.RIGHT
            ? besideKeys(both, rightKeys, leftKeys)
            : besideKeys(both, leftKeys, rightKeys));
    return new Rows(merged.plan(), columns);
  }

  /** In Hive one table's star starts with the keys, and the other's lacks them. */
  private static List<NamedColumn> besideKeys(
      List<NamedColumn> names, List<Term> kept, List<Term> dropped) {
    List<NamedColumn> columns = new ArrayList<>();
    for (Term key : new LinkedHashSet<>(kept)) {
      names.stream()
          .filter(name -> name.column().equals(key))
          .map(name -> name.visibility().needsTable() ? name : name.with(Visibility.QUALIFIED))
          .forEach(columns::add);
    }
    for (NamedColumn name : names) {
      if (!kept.contains(name.column())) {
        columns.add(dropped.contains(name.column()) ? name.with(Visibility.MERGED) : name);
      }
    }
    return columns;
  }

  private static List<Term> keys(Rows side, List<Identifier> names) {
    Scope scope = Scope.EMPTY.with(side.names());
    return names.stream()
        .map(
            name ->
                scope
                    .find(name)
                    .orElseThrow(
                        () ->
                            COLUMN_NOT_FOUND.at(name.span(), name).suggest(scope.closestTo(name))))
        .toList();
  }

  private static void checkAliases(Relation.Join join, Rows left, Rows right) {
    Set<String> taken =
        left.names().stream().map(NamedColumn::table).filter(Objects::nonNull).collect(toSet());
    for (NamedColumn column : right.names()) {
      String table = column.table();
      if (table != null && taken.contains(table)) {
        throw AMBIGUOUS_ALIAS.at(join.right().span(), table);
      }
    }
  }
}
