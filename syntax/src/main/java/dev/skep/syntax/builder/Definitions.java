package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveParser.AlterDatabaseContext;
import dev.skep.syntax.grammar.HiveParser.AnalyzeContext;
import dev.skep.syntax.grammar.HiveParser.ColumnContext;
import dev.skep.syntax.grammar.HiveParser.CreateDatabaseContext;
import dev.skep.syntax.grammar.HiveParser.CreateFunctionContext;
import dev.skep.syntax.grammar.HiveParser.CreateMacroContext;
import dev.skep.syntax.grammar.HiveParser.CreateTableContext;
import dev.skep.syntax.grammar.HiveParser.CreateViewContext;
import dev.skep.syntax.grammar.HiveParser.DefinitionContext;
import dev.skep.syntax.grammar.HiveParser.DropDatabaseContext;
import dev.skep.syntax.grammar.HiveParser.DropFunctionContext;
import dev.skep.syntax.grammar.HiveParser.DropMacroContext;
import dev.skep.syntax.grammar.HiveParser.DropTableContext;
import dev.skep.syntax.grammar.HiveParser.DropViewContext;
import dev.skep.syntax.grammar.HiveParser.PartitionedByContext;
import dev.skep.syntax.grammar.HiveParser.ReloadContext;
import dev.skep.syntax.grammar.HiveParser.ResourceContext;
import dev.skep.syntax.grammar.HiveParser.TableElementContext;
import dev.skep.syntax.grammar.HiveParser.TruncateContext;
import dev.skep.syntax.grammar.HiveParser.UseContext;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.ConstraintDefinition;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Builds the CREATE and DROP statements and their kin. */
final class Definitions {
  private Definitions() {}

  static Statement build(DefinitionContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case CreateTableContext create -> createTable(span, create);
      case CreateViewContext create -> createView(span, create);
      case CreateDatabaseContext create ->
          new Definition.CreateDatabase(
              span,
              Leaves.identifier(create.identifier()),
              create.ifNotExists() != null,
              Leaves.comment(create.comment()),
              Leaves.location(create.location()),
              Leaves.optionalText(create.text()),
              Leaves.properties(create.properties()));
      case AlterDatabaseContext alter ->
          new Definition.AlterDatabase(
              span,
              Leaves.identifier(alter.identifier()),
              Leaves.properties(alter.properties()),
              Leaves.optional(
                  alter.owner(), owner -> AccessStatements.principal(owner.principal())),
              Leaves.location(alter.location()),
              Leaves.optionalText(alter.text()));
      case DropDatabaseContext drop ->
          new Definition.DropDatabase(
              span,
              Leaves.identifier(drop.identifier()),
              drop.ifExists() != null,
              drop.CASCADE() != null);
      case UseContext use -> new Definition.Use(span, Leaves.identifier(use.identifier()));
      case DropTableContext drop ->
          new Definition.DropTable(
              span,
              Leaves.tableName(drop.tableName()),
              drop.ifExists() != null,
              drop.PURGE() != null);
      case DropViewContext drop ->
          new Definition.DropView(
              span, Leaves.tableName(drop.tableName()), drop.ifExists() != null);
      case TruncateContext truncate ->
          new Definition.Truncate(
              span,
              Leaves.tableName(truncate.tableName()),
              PartitionSpecs.optional(truncate.partitionSpec()),
              Leaves.columnList(truncate.columnList()),
              truncate.FORCE() != null);
      case AnalyzeContext analyze ->
          new Definition.Analyze(
              span,
              Leaves.tableName(analyze.tableName()),
              PartitionSpecs.optional(analyze.partitionSpec()),
              analyze.NOSCAN() != null,
              analyze.COLUMNS() != null,
              Leaves.identifiers(analyze.identifiers()));
      case CreateMacroContext create ->
          new Definition.CreateMacro(
              span,
              Leaves.identifier(create.identifier()),
              Leaves.listOrEmpty(
                  create.columns(), list -> TableClauses.plainColumns(list.column())),
              Expressions.build(create.expression()));
      case DropMacroContext drop ->
          new Definition.DropMacro(
              span, Leaves.identifier(drop.identifier()), drop.ifExists() != null);
      case CreateFunctionContext create ->
          new Definition.CreateFunction(
              span,
              Leaves.functionName(create.tableName()),
              create.TEMPORARY() != null,
              Leaves.text(create.text()),
              Leaves.each(create.resource(), Definitions::resource));
      case DropFunctionContext drop ->
          new Definition.DropFunction(
              span,
              Leaves.functionName(drop.tableName()),
              drop.TEMPORARY() != null,
              drop.ifExists() != null);
      case ReloadContext _ -> new Definition.ReloadFunctions(span);
      default -> throw Leaves.unknown(tree);
    };
  }

  private static Statement createTable(Span span, CreateTableContext tree) {
    PartitionedByContext partitioning = tree.partitionedBy();
    if (partitioning != null && partitioning.SPEC() != null) {
      return new Statement.Unsupported(span, "Iceberg tables (PARTITIONED BY SPEC)");
    }
    List<ColumnDefinition> columns = new ArrayList<>();
    List<ConstraintDefinition> constraints = new ArrayList<>();
    for (TableElementContext element : tree.tableElement()) {
      if (element.column() != null) {
        columns.add(TableClauses.column(element.column()));
        constraints.addAll(Constraints.ofColumn(element.column()));
      } else {
        constraints.add(Constraints.ofTable(element.tableConstraint()));
      }
    }
    List<ColumnContext> partitionColumns =
        partitioning == null || partitioning.columns() == null
            ? List.of()
            : partitioning.columns().column();
    partitionColumns.forEach(column -> constraints.addAll(Constraints.ofColumn(column)));
    Definition.CreateTable table =
        new Definition.CreateTable(
            span,
            Leaves.tableName(tree.name),
            Set.copyOf(
                Leaves.each(
                    tree.modifiers,
                    word -> Definition.CreateTable.Modifier.valueOf(upperCase(word)))),
            tree.ifNotExists() != null,
            Leaves.optional(tree.like, Leaves::tableName),
            List.copyOf(columns),
            List.copyOf(constraints),
            Leaves.comment(tree.comment()),
            Leaves.each(partitionColumns, TableClauses::column),
            Leaves.listOrEmpty(partitioning, clause -> Leaves.columnList(clause.columnList())),
            Leaves.optional(tree.buckets(), TableClauses::buckets),
            Leaves.optional(tree.skew(), TableClauses::skew),
            TableClauses.rowFormat(tree.rowFormat()),
            TableClauses.storedAs(tree.storedAs()),
            Leaves.location(tree.location()),
            TableClauses.tableProperties(tree.tableProperties()));
    if (tree.query() != null) {
      if (tree.LIKE() != null) {
        throw SyntaxErrors.at(
            tree.query(), "CREATE TABLE can have LIKE or AS SELECT, but not both");
      }
      return new DataStatement.CreateTableAs(span, table, Queries.build(tree.query()));
    }
    return tree.FILE() == null
        ? table
        : new Definition.CreateTableLikeFile(
            span, table, Leaves.identifier(tree.format), Leaves.text(tree.file));
  }

  private static Statement createView(Span span, CreateViewContext tree) {
    return new Definition.CreateView(
        span,
        Leaves.tableName(tree.tableName()),
        tree.REPLACE() != null,
        tree.ifNotExists() != null,
        Leaves.each(
            tree.viewColumn(),
            column ->
                new Definition.CreateView.Column(
                    Leaves.identifier(column.identifier()), Leaves.comment(column.comment()))),
        Leaves.comment(tree.comment()),
        Leaves.columnList(tree.columnList()),
        TableClauses.tableProperties(tree.tableProperties()),
        Queries.build(tree.query()));
  }

  private static Definition.CreateFunction.Resource resource(ResourceContext tree) {
    return new Definition.CreateFunction.Resource(
        Command.ResourceKind.valueOf(upperCase(tree.getStart())), Leaves.text(tree.text()));
  }

  private static String upperCase(Token word) {
    return word.getText().toUpperCase(Locale.ROOT);
  }
}
