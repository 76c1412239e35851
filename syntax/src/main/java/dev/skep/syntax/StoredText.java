package dev.skep.syntax;

import com.google.common.graph.Traverser;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.builder.Leaves;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser;
import dev.skep.syntax.grammar.HiveParser.CommonTableContext;
import dev.skep.syntax.grammar.HiveParser.TableSourceContext;
import dev.skep.syntax.grammar.HiveParser.UniqueJoinInputContext;
import dev.skep.syntax.token.Tokens;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;

/** Rewrites HiveQL for the catalog, so that it means the same in any later session. */
public final class StoredText {
  private StoredText() {}

  /** The text of an expression or query, with backticks around names that had double quotes. */
  public static String of(Span part, Settings settings) {
    StringBuilder text = new StringBuilder(part.text());
    for (Token token :
        Tokens.read(Source.of(part.text()), Parser.hasDoubleQuotedNames(settings)).reversed()) {
      if (token.getType() == HiveLexer.QUOTED_NAME) {
        text.replace(
            token.getStartIndex(),
            token.getStopIndex() + 1,
            Identifier.quote(Leaves.identifier(token).text()));
      }
    }
    return text.toString();
  }

  /**
   * Puts the database in front of each table name that has none. A name that any WITH clause of the
   * query defines is left alone.
   *
   * @param query text from {@link #of}
   */
  public static String qualifyTables(String query, String database) {
    ParseTree tree = Parser.recognise(Tokens.read(Source.of(query), false), HiveParser::wholeQuery);
    Set<String> commonTables = new HashSet<>();
    List<TableName> tables = new ArrayList<>();
    for (ParseTree node : Traverser.forTree(StoredText::children).depthFirstPreOrder(tree)) {
      switch (node) {
        case CommonTableContext common ->
            commonTables.add(Leaves.identifier(common.identifier()).name());
        case TableSourceContext source -> tables.add(Leaves.tableName(source.tableName()));
        case UniqueJoinInputContext input -> tables.add(Leaves.tableName(input.tableName()));
        default -> {}
      }
    }
    StringBuilder text = new StringBuilder(query);
    for (TableName table : tables.reversed()) {
      if (table.database() == null && !commonTables.contains(table.table().name())) {
        text.replace(
            table.span().start(),
            table.span().end(),
            Identifier.quote(database) + "." + Identifier.quote(table.table().text()));
      }
    }
    return text.toString();
  }

  /** The expression with each mention of one column changed to another name. */
  public static String renameColumn(String expression, String from, String to) {
    StringBuilder text = new StringBuilder(expression);
    for (Identifier name : columnsOf(Parser.parseExpression(Source.of(expression))).reversed()) {
      if (name.name().equals(from)) {
        text.replace(name.span().start(), name.span().end(), Identifier.quote(to));
      }
    }
    return text.toString();
  }

  /** The bare names in an expression, in the order written. */
  public static List<Identifier> columnsOf(Expression expression) {
    List<Identifier> names = new ArrayList<>();
    for (Expression part : Traverser.forTree(Expression::children).depthFirstPreOrder(expression)) {
      if (part instanceof Expression.Name(Identifier name)) {
        names.add(name);
      }
    }
    names.sort(Comparator.comparingInt(name -> name.span().start()));
    return List.copyOf(names);
  }

  private static List<ParseTree> children(ParseTree tree) {
    return IntStream.range(0, tree.getChildCount()).mapToObj(tree::getChild).toList();
  }
}
