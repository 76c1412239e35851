package dev.skep.syntax.builder;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.value.Bytes;
import dev.skep.syntax.grammar.HiveParser.BucketsContext;
import dev.skep.syntax.grammar.HiveParser.ColumnContext;
import dev.skep.syntax.grammar.HiveParser.FormatClassesContext;
import dev.skep.syntax.grammar.HiveParser.RowFormatContext;
import dev.skep.syntax.grammar.HiveParser.SerDePropertiesContext;
import dev.skep.syntax.grammar.HiveParser.SkewContext;
import dev.skep.syntax.grammar.HiveParser.StoredAsContext;
import dev.skep.syntax.grammar.HiveParser.TablePropertiesContext;
import dev.skep.syntax.tree.BucketClause;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.RowFormat;
import dev.skep.syntax.tree.SkewClause;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that describe a table's columns and files, which several statements share. */
final class TableClauses {
  private static final ErrorCode LINE_TERMINATOR =
      ErrorCode.semantic(
          "LINE_TERMINATOR", 10090, "LINES TERMINATED BY only supports newline '\\n' right now");

  private TableClauses() {}

  static ColumnDefinition column(ColumnContext tree) {
    return new ColumnDefinition(
        Leaves.span(tree),
        Leaves.identifier(tree.identifier()),
        DataTypes.build(tree.type()),
        DataTypes.spelled(tree.type()),
        Leaves.comment(tree.comment()));
  }

  /** Columns in a place that takes no constraints. */
  static List<ColumnDefinition> plainColumns(List<ColumnContext> trees) {
    for (ColumnContext tree : trees) {
      if (!tree.columnConstraint().isEmpty()) {
        throw SyntaxErrors.at(tree.columnConstraint(0), "a constraint cannot stand here");
      }
    }
    return Leaves.each(trees, TableClauses::column);
  }

  static @Nullable RowFormat rowFormat(@Nullable RowFormatContext tree) {
    if (tree == null) {
      return null;
    }
    if (tree.serDe != null) {
      return new RowFormat.SerDe(
          Leaves.span(tree), Leaves.text(tree.serDe), serDeProperties(tree.serDeProperties()));
    }
    if (tree.lines != null && !List.of("\n", "10").contains(Leaves.string(tree.lines))) {
      throw LINE_TERMINATOR.at(Leaves.span(tree.lines));
    }
    return new RowFormat.Delimited(
        Leaves.span(tree),
        Leaves.optionalText(tree.fields),
        Leaves.optionalText(tree.escape),
        Leaves.optionalText(tree.items),
        Leaves.optionalText(tree.keys),
        Leaves.optionalText(tree.lines),
        Leaves.optionalText(tree.nullFormat));
  }

  static @Nullable StoredAs storedAs(@Nullable StoredAsContext tree) {
    if (tree == null) {
      return null;
    }
    if (tree.formatClasses() != null) {
      return classes(tree.formatClasses(), null);
    }
    if (tree.format != null) {
      return new StoredAs.Named(Leaves.span(tree), Leaves.identifier(tree.format));
    }
    Text handler =
        tree.handler == null
            ? Leaves.text(tree.text())
            : new Text(Leaves.span(tree.handler), Leaves.identifier(tree.handler).name());
    return new StoredAs.Handler(
        Leaves.span(tree), handler, serDeProperties(tree.serDeProperties()));
  }

  static StoredAs classes(FormatClassesContext tree, @Nullable Text serDe) {
    return new StoredAs.Classes(
        Leaves.span(tree), Leaves.text(tree.text(0)), Leaves.text(tree.text(1)), serDe);
  }

  static Map<String, String> serDeProperties(@Nullable SerDePropertiesContext tree) {
    return tree == null ? Map.of() : Leaves.properties(tree.properties());
  }

  static Map<String, String> tableProperties(@Nullable TablePropertiesContext tree) {
    return tree == null ? Map.of() : Leaves.properties(tree.properties());
  }

  static BucketClause buckets(BucketsContext tree) {
    return new BucketClause(
        Leaves.span(tree),
        Leaves.columnList(tree.columnList()),
        Leaves.each(
            tree.sortColumn(),
            column ->
                new BucketClause.SortColumn(
                    Leaves.identifier(column.identifier()),
                    column.direction().DESC() != null,
                    Orderings.nulls(column.direction()))),
        Leaves.count(tree.INTEGER_LITERAL().getSymbol()));
  }

  static SkewClause skew(SkewContext tree) {
    return new SkewClause(
        Leaves.span(tree),
        Leaves.columnList(tree.columnList()),
        Leaves.each(Expressions.list(tree.expressions()), TableClauses::skewedValues),
        tree.DIRECTORIES() != null);
  }

  /** One constant, or a row of them, as text. */
  static List<String> skewedValues(Expression row) {
    boolean several =
        row instanceof Expression.Call call && call.function().name().equals("struct");
    return Leaves.each(
        several ? row.children() : List.of(row),
        value ->
            switch (value) {
              case Expression.Literal(_, _, Bytes text) -> text.toString();
              case Expression.Literal other -> other.span().text();
              case Expression.TypedLiteral typed -> typed.text();
              default -> throw SyntaxErrors.at(value.span(), "expected a constant");
            });
  }
}
