package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.AMBIGUOUS_ALIAS;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.TableName;
import dev.skep.planner.plan.InlineRows;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Analyses queries in which table names mean the same: one database, one set of WITH queries. */
final class QueryAnalyzer {
  private final Analysis analysis;
  private final String database;
  private final Map<String, CommonTable> commonTables;
  private final @Nullable Supplier<Rows> sharedSource;

  QueryAnalyzer(Analysis analysis, String database) {
    this(analysis, database, Map.of(), null);
  }

  private QueryAnalyzer(
      Analysis analysis,
      String database,
      Map<String, CommonTable> commonTables,
      @Nullable Supplier<Rows> sharedSource) {
    this.analysis = analysis;
    this.database = database;
    this.commonTables = commonTables;
    this.sharedSource = sharedSource;
  }

  Analysis analysis() {
    return analysis;
  }

  /** For the expressions of a clause that takes no aggregate and no window. */
  ExpressionAnalyzer expressions(Scope scope) {
    return new ExpressionAnalyzer(this, scope, ExpressionAnalyzer.Clause.PLAIN);
  }

  TableName qualify(dev.skep.syntax.tree.TableName name) {
    return new TableName(name.databaseOr(database), name.table().name());
  }

  /** An analyzer that also knows these WITH queries. As in Hive, each may use any of the others. */
  QueryAnalyzer with(List<Query.CommonTable> definitions) {
    Map<String, CommonTable> known = new HashMap<>(commonTables);
    QueryAnalyzer inner = new QueryAnalyzer(analysis, database, known, sharedSource);
    Set<String> names = new HashSet<>();
    for (Query.CommonTable definition : definitions) {
      String name = definition.name().name();
      if (!names.add(name)) {
        throw AMBIGUOUS_ALIAS.at(definition.name().span(), name);
      }
      known.put(name, new CommonTable(definition, inner, commonTables.get(name)));
    }
    return inner;
  }

  /** An analyzer for the branches of a multi-insert, which all read this source. */
  QueryAnalyzer sharing(Relation source) {
    Rows rows = new RelationAnalyzer(this, Scope.EMPTY).analyze(source);
    return new QueryAnalyzer(analysis, database, commonTables, analysis.share("FROM", rows));
  }

  Rows sharedSource() {
    return requireNonNull(sharedSource).get();
  }

  /** The rows of the WITH query of this name, if there is one. */
  Optional<Rows> commonTable(Identifier name) {
    return Optional.ofNullable(commonTables.get(name.name())).flatMap(CommonTable::read);
  }

  /** The query's rows. It may use the names of {@code outer}, if it is a subquery. */
  Rows analyze(Query query, Scope outer) {
    return switch (query) {
      case Query.With with -> with(with.tables()).analyze(with.body(), outer);
      case Query.Select select ->
          new SelectAnalyzer(this, select, from(select, outer), outer).analyze();
      case Query.SetOperation operation ->
          new SetOperations(analysis)
              .combine(
                  operation,
                  operation.inputs().stream().map(input -> analyze(input, outer)).toList());
      case Query.Ordered ordered ->
          OrderingAnalyzer.arrange(
              this, analyze(ordered.input(), outer), ordered.ordering(), outer);
      case Query.Values values -> new ValuesAnalyzer(this, outer).analyze(values);
    };
  }

  private Rows from(Query.Select select, Scope outer) {
    Relation from = select.from();
    return from == null
        ? new Rows(InlineRows.SINGLE_ROW, List.of())
        : new RelationAnalyzer(this, outer).analyze(from);
  }
}
