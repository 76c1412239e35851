package dev.skep.syntax.builder;

import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveParser.AccessStatementContext;
import dev.skep.syntax.grammar.HiveParser.AlterTableContext;
import dev.skep.syntax.grammar.HiveParser.BranchContext;
import dev.skep.syntax.grammar.HiveParser.DataStatementContext;
import dev.skep.syntax.grammar.HiveParser.DefinitionContext;
import dev.skep.syntax.grammar.HiveParser.DestinationContext;
import dev.skep.syntax.grammar.HiveParser.ExecuteContext;
import dev.skep.syntax.grammar.HiveParser.ExplainContext;
import dev.skep.syntax.grammar.HiveParser.ExplainOptionContext;
import dev.skep.syntax.grammar.HiveParser.FromFirstTermContext;
import dev.skep.syntax.grammar.HiveParser.InspectionContext;
import dev.skep.syntax.grammar.HiveParser.PrepareContext;
import dev.skep.syntax.grammar.HiveParser.QueryTermContext;
import dev.skep.syntax.grammar.HiveParser.StatementContext;
import dev.skep.syntax.grammar.HiveParser.StorageStatementContext;
import dev.skep.syntax.token.Tokens;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Builds whole statements, and those of them that plan a query. */
public final class Statements {
  private static final List<String> EXPLAIN_OPTIONS =
      List.of(
          "EXTENDED",
          "FORMATTED",
          "DEPENDENCY",
          "ANALYZE",
          "LOGICAL",
          "CBO",
          "COST",
          "JOINCOST",
          "AST",
          "AUTHORIZATION",
          "LOCKS",
          "DDL",
          "DEBUG",
          "REOPTIMIZATION",
          "VECTORIZATION",
          "ONLY",
          "SUMMARY",
          "OPERATOR",
          "EXPRESSION",
          "DETAIL");

  private Statements() {}

  public static Statement build(StatementContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree.getChild(0)) {
      case DataStatementContext data -> data(data);
      case ExplainContext explain ->
          new DataStatement.Explain(
              span,
              Set.copyOf(Leaves.each(explain.explainOption(), Statements::explainOption)),
              build(explain.statement()));
      case PrepareContext prepare ->
          new DataStatement.Prepare(
              span,
              Leaves.identifier(prepare.identifier()),
              data(prepare.dataStatement()),
              Tokens.parametersBefore(span.source(), span.end()));
      case ExecuteContext execute ->
          new DataStatement.Execute(
              span,
              Leaves.identifier(execute.identifier()),
              Expressions.list(execute.expressions()));
      case DefinitionContext definition -> Definitions.build(definition);
      case AlterTableContext alter -> Alterations.build(alter);
      case InspectionContext inspection -> Inspections.build(inspection);
      case StorageStatementContext storage -> StorageStatements.build(storage);
      case AccessStatementContext access -> AccessStatements.build(access);
      default -> throw Leaves.unknown(tree);
    };
  }

  private static String explainOption(ExplainOptionContext tree) {
    String option = tree.getText().toUpperCase(Locale.ROOT);
    if (!EXPLAIN_OPTIONS.contains(option)) {
      throw SyntaxErrors.at(tree, "'" + tree.getText() + "' is not an option of EXPLAIN")
          .suggest(NearMiss.closest(option, EXPLAIN_OPTIONS));
    }
    return option;
  }

  private static DataStatement data(DataStatementContext tree) {
    Span span = Leaves.span(tree);
    List<QueryTermContext> terms = tree.queryBody().queryTerm();
    if (tree.destination() != null) {
      DataStatement.Insert.Branch only =
          new DataStatement.Insert.Branch(
              destination(tree.destination()), Queries.body(tree.queryBody()));
      return new DataStatement.Insert(span, commonTables(tree), null, List.of(only));
    }
    if (terms.size() == 1
        && terms.getFirst() instanceof FromFirstTermContext first
        && first.branch(0).destination() != null) {
      Relation source = Relations.build(first.relation());
      boolean shared = first.branch().size() > 1;
      Relation from = shared ? new Relation.Shared(source.span()) : source;
      return new DataStatement.Insert(
          span,
          commonTables(tree),
          shared ? source : null,
          Leaves.each(first.branch(), branch -> branch(branch, from)));
    }
    return new DataStatement.Fetch(
        span, Queries.with(span, tree.with(), Queries.body(tree.queryBody())));
  }

  private static List<Query.CommonTable> commonTables(DataStatementContext tree) {
    return Leaves.listOrEmpty(tree.with(), Queries::commonTables);
  }

  private static DataStatement.Insert.Branch branch(BranchContext tree, Relation from) {
    if (tree.destination() == null) {
      throw SyntaxErrors.at(tree, "each SELECT of a multi-insert needs an INSERT in front of it");
    }
    return new DataStatement.Insert.Branch(
        destination(tree.destination()),
        Selects.buildFrom(Leaves.span(tree.select()), from, tree.select()));
  }

  private static Destination destination(DestinationContext tree) {
    boolean overwrite = tree.OVERWRITE() != null;
    if (tree.DIRECTORY() != null) {
      return new Destination.Directory(
          Leaves.span(tree),
          overwrite,
          tree.LOCAL() != null,
          Leaves.text(tree.text()),
          TableClauses.rowFormat(tree.rowFormat()),
          TableClauses.storedAs(tree.storedAs()));
    }
    return new Destination.Table(
        Leaves.span(tree),
        overwrite,
        Leaves.tableName(tree.tableName()),
        PartitionSpecs.optional(tree.partitionSpec()),
        tree.ifNotExists() != null,
        Leaves.columnList(tree.columnList()));
  }
}
