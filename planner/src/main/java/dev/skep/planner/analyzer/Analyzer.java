package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.NOT_CONSTANT;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import java.util.List;
import java.util.function.Function;

/**
 * Gives the queries and expressions of one statement their meaning. It reads no partition and no
 * file.
 */
public final class Analyzer {
  private final Analysis analysis;
  private final QueryAnalyzer queries;

  public Analyzer(AnalysisContext context) {
    this.analysis = new Analysis(context);
    this.queries = new QueryAnalyzer(analysis, context.call().currentDatabase());
  }

  public AnalyzedQuery query(Query query) {
    return AnalyzedQuery.of(queries.analyze(query, Scope.EMPTY));
  }

  /** The query's columns. Two may have the same name. */
  public List<Field> columnsOf(Query query) {
    return query(query).columns();
  }

  public List<InsertTarget> insert(DataStatement.Insert insert) {
    QueryAnalyzer with = queries.with(insert.with());
    Relation source = insert.sharedSource();
    QueryAnalyzer branches = source == null ? with : with.sharing(source);
    return insert.branches().stream().map(branch -> target(branches, branch)).toList();
  }

  /**
   * The rows of CREATE TABLE … AS, for the table that {@code define} makes of the query's columns.
   */
  public InsertTarget.IntoTable createTableAs(
      DataStatement.CreateTableAs statement, Function<List<Field>, Table> define) {
    Rows rows = queries.analyze(statement.query(), Scope.EMPTY);
    Table table = define.apply(AnalyzedQuery.of(rows).columns());
    // Partition columns may stand anywhere in the query, so its columns go in by name.
    List<Identifier> names =
        table.isPartitioned()
            ? rows.visible().stream()
                .map(name -> new Identifier(statement.span(), name.name(), true))
                .toList()
            : List.of();
    Destination.Table destination =
        new Destination.Table(statement.span(), true, statement.table().name(), null, false, names);
    return new InsertAnalyzer(queries, destination, table).fit(rows);
  }

  /** The value of an expression that needs no row. */
  public Term.Literal constant(Expression expression) {
    return literal(overColumns(expression, List.of()), expression);
  }

  /** The same, cast to a type. */
  public Term.Literal constant(Expression expression, Type type) {
    return literal(analysis.typing().cast(constant(expression), type), expression);
  }

  /** An expression that may use these columns, as that of a CHECK or a macro does. */
  public Term overColumns(Expression expression, List<TableColumn> columns) {
    List<NamedColumn> names =
        columns.stream()
            .map(
                column ->
                    new NamedColumn(
                        null, column.name(), analysis.newColumn(column.name(), column.type())))
            .toList();
    return queries.expressions(Scope.EMPTY.with(names)).analyze(expression);
  }

  /**
   * The text of a query that has been analysed, with its stars, patterns and positions spelled out.
   */
  public String spelledOut(Query query) {
    return analysis.shorthands().spellOut(query.span());
  }

  /** The tables and views that what has been analysed reads. */
  public List<Table> tablesRead() {
    return analysis.read();
  }

  /**
   * The job that makes these outputs, of queries that this analyzer has seen. It still needs the
   * optimizer.
   */
  public Job job(List<Output> outputs) {
    return new Job(analysis.shared(), outputs);
  }

  private InsertTarget target(QueryAnalyzer branches, DataStatement.Insert.Branch branch) {
    return switch (branch.destination()) {
      case Destination.Directory directory ->
          new InsertTarget.IntoDirectory(
              directory, AnalyzedQuery.of(branches.analyze(branch.query(), Scope.EMPTY)));
      case Destination.Table into ->
          new InsertAnalyzer(
                  branches, into, analysis.table(branches.qualify(into.name()), into.name().span()))
              .analyze(branch.query());
    };
  }

  private static Term.Literal literal(Term term, Expression written) {
    if (!Terms.isPure(term)) {
      throw NOT_CONSTANT.at(written.span());
    }
    return new Term.Literal(term.type(), new Interpreter(column -> null).evaluate(term));
  }
}
