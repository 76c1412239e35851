package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.DescribeDatabaseContext;
import dev.skep.syntax.grammar.HiveParser.DescribeFunctionContext;
import dev.skep.syntax.grammar.HiveParser.DescribeTableContext;
import dev.skep.syntax.grammar.HiveParser.InDatabaseContext;
import dev.skep.syntax.grammar.HiveParser.InspectionContext;
import dev.skep.syntax.grammar.HiveParser.PathContext;
import dev.skep.syntax.grammar.HiveParser.PatternContext;
import dev.skep.syntax.grammar.HiveParser.ShowColumnsContext;
import dev.skep.syntax.grammar.HiveParser.ShowCreateContext;
import dev.skep.syntax.grammar.HiveParser.ShowDatabasesContext;
import dev.skep.syntax.grammar.HiveParser.ShowFunctionsContext;
import dev.skep.syntax.grammar.HiveParser.ShowPartitionsContext;
import dev.skep.syntax.grammar.HiveParser.ShowPropertiesContext;
import dev.skep.syntax.grammar.HiveParser.ShowSettingContext;
import dev.skep.syntax.grammar.HiveParser.ShowTableStatusContext;
import dev.skep.syntax.grammar.HiveParser.ShowTablesContext;
import dev.skep.syntax.grammar.HiveParser.TableNameContext;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds SHOW and DESCRIBE. */
final class Inspections {
  private Inspections() {}

  static Statement build(InspectionContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case ShowDatabasesContext show ->
          new Inspection.ShowDatabases(span, optionalPattern(show.pattern()));
      case ShowTablesContext show ->
          new Inspection.ShowTables(
              span,
              database(show.inDatabase()),
              optionalPattern(show.pattern()),
              tableType(show),
              show.EXTENDED() != null);
      case ShowTableStatusContext show ->
          new Inspection.ShowTableStatus(
              span,
              database(show.inDatabase()),
              pattern(show.pattern()),
              PartitionSpecs.optional(show.partitionSpec()));
      case ShowColumnsContext show ->
          new Inspection.ShowColumns(
              span,
              tableIn(show.tableName(), show.inDatabase()),
              optionalPattern(show.pattern()),
              show.SORTED() != null);
      case ShowPartitionsContext show ->
          new Inspection.ShowPartitions(
              span,
              Leaves.tableName(show.tableName()),
              PartitionSpecs.optional(show.partitionSpec()),
              Expressions.optional(show.expression()),
              Orderings.build(show.ordering()));
      case ShowPropertiesContext show ->
          new Inspection.ShowProperties(
              span,
              Leaves.tableName(show.tableName()),
              Leaves.optional(show.text(), Leaves::string));
      case ShowCreateContext show ->
          show.TABLE() != null
              ? new Inspection.ShowCreateTable(span, Leaves.tableName(show.tableName()))
              : new Inspection.ShowCreateDatabase(span, Leaves.identifier(show.identifier()));
      case ShowFunctionsContext show ->
          new Inspection.ShowFunctions(span, optionalPattern(show.pattern()));
      case ShowSettingContext show -> new Command.ShowSetting(span, Leaves.string(show.text()));
      case DescribeDatabaseContext describe ->
          new Inspection.DescribeDatabase(
              span, Leaves.identifier(describe.identifier()), describe.EXTENDED() != null);
      case DescribeFunctionContext describe ->
          new Inspection.DescribeFunction(span, function(describe), describe.EXTENDED() != null);
      case DescribeTableContext describe ->
          new Inspection.DescribeTable(
              span,
              detail(describe),
              path(describe.path(0)),
              PartitionSpecs.optional(describe.partitionSpec()),
              Leaves.listOrEmpty(describe.path(1), Inspections::path));
      default -> throw Leaves.unknown(tree);
    };
  }

  /** {@code table [IN database]}. */
  static TableName tableIn(TableNameContext table, @Nullable InDatabaseContext database) {
    TableName name = Leaves.tableName(table);
    if (database == null) {
      return name;
    }
    if (name.database() != null) {
      throw SyntaxErrors.at(database, "the database is named twice");
    }
    return new TableName(name.span(), database(database), name.table());
  }

  private static @Nullable Identifier database(@Nullable InDatabaseContext tree) {
    return tree == null ? null : Leaves.identifier(tree.identifier());
  }

  private static String pattern(PatternContext tree) {
    return tree.text() != null
        ? Leaves.string(tree.text())
        : Leaves.identifier(tree.getStop()).text();
  }

  private static @Nullable String optionalPattern(@Nullable PatternContext tree) {
    return tree == null ? null : pattern(tree);
  }

  private static @Nullable String tableType(ShowTablesContext tree) {
    if (tree.VIEWS() != null) {
      return tree.MATERIALIZED() != null ? "MATERIALIZED_VIEW" : "VIRTUAL_VIEW";
    }
    if (tree.WHERE() == null) {
      return null;
    }
    if (!Leaves.identifier(tree.identifier()).name().equals("table_type")) {
      throw SyntaxErrors.at(tree.identifier(), "SHOW TABLES can filter on table_type only");
    }
    return Leaves.string(tree.text());
  }

  private static Identifier function(DescribeFunctionContext tree) {
    if (tree.tableName() != null) {
      return Leaves.functionName(tree.tableName());
    }
    String text = tree.symbol.getText();
    boolean quoted = tree.symbol.getType() == HiveLexer.STRING_LITERAL;
    return new Identifier(
        Leaves.span(tree.symbol), quoted ? StringLiterals.unescape(text) : text, quoted);
  }

  private static Inspection.Detail detail(DescribeTableContext tree) {
    if (tree.EXTENDED() != null) {
      return Inspection.Detail.EXTENDED;
    }
    return tree.FORMATTED() != null ? Inspection.Detail.FORMATTED : Inspection.Detail.PLAIN;
  }

  private static List<Identifier> path(PathContext tree) {
    return Stream.concat(Stream.of(tree.identifier()), tree.pathStep().stream())
        .map(step -> Leaves.identifier(step.getStart()))
        .toList();
  }
}
