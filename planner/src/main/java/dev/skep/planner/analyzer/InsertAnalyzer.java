package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.DUPLICATE_COLUMN;
import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;
import static dev.skep.planner.SemanticErrors.TARGET_IS_VIEW;
import static dev.skep.planner.SemanticErrors.TARGET_MISMATCH;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Source;
import dev.skep.core.type.PrimitiveType;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.stream.IntStream;

/**
 * Fits the rows of one branch of an INSERT to its table: columns, defaults, types and constraints.
 */
final class InsertAnalyzer {
  private final QueryAnalyzer queries;
  private final Analysis analysis;
  private final Destination.Table destination;
  private final Table table;
  private final List<PartitionSpec.Entry> staticPartition;

  /** The stored columns and the dynamic partition columns. */
  private final List<TableColumn> written;

  /** Those of them that the query gives, in its order. */
  private final List<TableColumn> given;

  InsertAnalyzer(QueryAnalyzer queries, Destination.Table destination, Table table) {
    this.queries = queries;
    this.analysis = queries.analysis();
    this.destination = destination;
    this.table = table;
    if (table.isView()) {
      throw TARGET_IS_VIEW.at(destination.span(), table.name());
    }
    this.staticPartition = PartitionClause.staticEntries(destination, table, analysis.settings());
    List<TableColumn> partitionColumns = table.partitionColumns();
    this.written =
        Plans.concat(
            table.columns(),
            partitionColumns.subList(staticPartition.size(), partitionColumns.size()));
    this.given = destination.columns().isEmpty() ? written : listedColumns();
  }

  InsertTarget.IntoTable analyze(Query query) {
    if (!(query instanceof Query.Values values)) {
      return fit(queries.analyze(query, Scope.EMPTY));
    }
    return fit(new ValuesAnalyzer(queries, Scope.EMPTY).analyzeMixed(withDefaults(values)));
  }

  InsertTarget.IntoTable fit(Rows rows) {
    List<Column> values = rows.columns();
    if (values.size() != given.size()) {
      throw TARGET_MISMATCH.at(
          destination.span(),
          "%s takes %s columns here, but the query has %s"
              .formatted(table.name(), given.size(), values.size()));
    }
    Map<TableColumn, Term> supplied = new HashMap<>();
    IntStream.range(0, values.size())
        .forEach(index -> supplied.put(given.get(index), values.get(index)));
    Projection projection = new Projection(analysis, rows.plan());
    List<NamedColumn> names = new ArrayList<>();
    for (TableColumn column : written) {
      Term value =
          supplied.computeIfAbsent(column, _ -> expressions(List.of()).analyze(defaultOf(column)));
      names.add(
          new NamedColumn(
              null, column.name(), projection.add(column.name(), convert(value, column))));
    }
    Plan checked = new Constraints(table, names).enforce(projection.plan(), expressions(names));
    Rows fitted = new Rows(checked, names, sortedAsDeclared(names).orElse(rows.arrangement()));
    return new InsertTarget.IntoTable(
        destination, table, staticPartition, AnalyzedQuery.of(fitted));
  }

  private List<TableColumn> listedColumns() {
    List<String> known = Lists.transform(written, TableColumn::name);
    SequencedSet<TableColumn> listed = new LinkedHashSet<>();
    for (Identifier name : destination.columns()) {
      int index = known.indexOf(name.name());
      if (index < 0) {
        throw INVALID_CLAUSE
            .at(
                name.span(),
                "'%s' is neither a column of %s nor a dynamic partition column"
                    .formatted(name, table.name()))
            .suggest(NearMiss.closest(name.name(), known));
      }
      if (!listed.add(written.get(index))) {
        throw DUPLICATE_COLUMN.at(name.span(), name);
      }
    }
    return List.copyOf(listed);
  }

  private Term convert(Term value, TableColumn column) {
    if (!Casts.exists(value.type(), column.type())) {
      throw TARGET_MISMATCH.at(
          destination.span(),
          "cannot convert column %s from %s to %s"
              .formatted(column.name(), value.type(), column.type()));
    }
    Coercion.checkCast(value.type(), column.type(), analysis.settings());
    return analysis.typing().cast(value, column.type());
  }

  private Optional<Arrangement> sortedAsDeclared(List<NamedColumn> names) {
    List<SortKey> order =
        table.storage().bucketing().sortedBy().stream()
            .map(
                key ->
                    new SortKey(
                        names.get(written.indexOf(table.column(key.name()).orElseThrow())).column(),
                        !key.ascending(),
                        key.ascending()))
            .toList();
    return order.isEmpty()
        ? Optional.empty()
        : Optional.of(new Arrangement(List.of(), order, true));
  }

  private Query.Values withDefaults(Query.Values values) {
    List<Query.Row> rows =
        values.rows().stream()
            .map(
                row ->
                    new Query.Row(
                        row.span(),
                        IntStream.range(0, row.values().size())
                            .mapToObj(index -> orDefault(row.values().get(index), index))
                            .toList()))
            .toList();
    return new Query.Values(values.span(), rows, values.columns());
  }

  private Expression orDefault(Expression value, int position) {
    return value instanceof Expression.Name name
            && name.isDefaultKeyword()
            && position < given.size()
        ? defaultOf(given.get(position))
        : value;
  }

  private Expression defaultOf(TableColumn column) {
    return table.constraints().stream()
        .filter(
            constraint ->
                constraint.kind() == Constraint.Kind.DEFAULT
                    && constraint.enabled()
                    && constraint.columns().contains(column.name()))
        .map(
            constraint ->
                Parser.parseExpression(Source.of(requireNonNull(constraint.expression()))))
        .findFirst()
        .orElseGet(() -> new Expression.Literal(destination.span(), PrimitiveType.VOID, null));
  }

  private ExpressionAnalyzer expressions(List<NamedColumn> names) {
    return queries.expressions(Scope.EMPTY.with(names));
  }
}
