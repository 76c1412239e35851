package dev.skep.syntax.builder;

import com.google.common.primitives.Ints;
import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.AliasClauseContext;
import dev.skep.syntax.grammar.HiveParser.ColumnListContext;
import dev.skep.syntax.grammar.HiveParser.CommentContext;
import dev.skep.syntax.grammar.HiveParser.IdentifierContext;
import dev.skep.syntax.grammar.HiveParser.IdentifiersContext;
import dev.skep.syntax.grammar.HiveParser.LocationContext;
import dev.skep.syntax.grammar.HiveParser.PropertiesContext;
import dev.skep.syntax.grammar.HiveParser.PropertyContext;
import dev.skep.syntax.grammar.HiveParser.TableNameContext;
import dev.skep.syntax.grammar.HiveParser.TextContext;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.token.TextStream;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import dev.skep.syntax.tree.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds the smallest parts of the syntax tree: places, names, strings, counts and properties. */
public final class Leaves {
  private Leaves() {}

  public static Span span(Token token) {
    return new Span(TextStream.sourceOf(token), token.getStartIndex(), token.getStopIndex() + 1);
  }

  public static Span span(ParserRuleContext tree) {
    return span(tree.getStart()).to(span(tree.getStop()));
  }

  /** Builds a part that the statement may leave out. */
  static <C, T> @Nullable T optional(@Nullable C tree, Function<C, T> builder) {
    return tree == null ? null : builder.apply(tree);
  }

  /** Builds a list that the statement may leave out. */
  static <C, T> List<T> listOrEmpty(@Nullable C tree, Function<C, List<T>> builder) {
    return tree == null ? List.of() : builder.apply(tree);
  }

  static <C, T> List<T> each(List<C> trees, Function<C, T> builder) {
    // A loop, since a stream would put ten frames on the stack for each level of nesting.
    List<T> built = new ArrayList<>(trees.size());
    for (C tree : trees) {
      built.add(builder.apply(tree));
    }
    return List.copyOf(built);
  }

  public static Identifier identifier(Token token) {
    String text = token.getText();
    if (token.getType() != HiveLexer.QUOTED_NAME) {
      return new Identifier(span(token), text, false);
    }
    String quote = text.substring(0, 1);
    String name = text.substring(1, text.length() - 1).replace(quote + quote, quote);
    return new Identifier(span(token), name, true);
  }

  public static Identifier identifier(IdentifierContext tree) {
    return identifier(tree.getStart());
  }

  static Identifier alias(AliasClauseContext tree) {
    return identifier(tree.getStop());
  }

  static List<Identifier> identifiers(@Nullable IdentifiersContext tree) {
    return tree == null ? List.of() : each(tree.identifier(), Leaves::identifier);
  }

  static List<Identifier> columnList(@Nullable ColumnListContext tree) {
    return tree == null ? List.of() : identifiers(tree.identifiers());
  }

  public static TableName tableName(TableNameContext tree) {
    Identifier first = identifier(tree.getStart());
    if (tree.DOT() != null) {
      return new TableName(span(tree), first, identifier(tree.getStop()));
    }
    // Before Hive 4, SHOW CREATE TABLE put both names in one pair of backticks.
    String[] parts = first.text().split("\\.", -1);
    if (parts.length == 2) {
      return new TableName(
          first.span(),
          new Identifier(first.span(), parts[0], true),
          new Identifier(first.span(), parts[1], true));
    }
    return new TableName(first.span(), null, first);
  }

  /** A function's name, which holds its database where it has one. */
  static Identifier functionName(TableNameContext tree) {
    return new Identifier(span(tree), tableName(tree).toString(), false);
  }

  static Text text(TextContext tree) {
    return new Text(span(tree), string(tree));
  }

  static @Nullable Text optionalText(@Nullable TextContext tree) {
    return tree == null ? null : text(tree);
  }

  static String string(TextContext tree) {
    return StringLiterals.unescape(tree.getText());
  }

  static @Nullable String comment(@Nullable CommentContext tree) {
    return tree == null ? null : string(tree.text());
  }

  static @Nullable Text location(@Nullable LocationContext tree) {
    return tree == null ? null : text(tree.text());
  }

  /** A whole number that has to fit an INT. */
  static int count(Token token) {
    Integer value = Ints.tryParse(token.getText());
    if (value == null) {
      throw SyntaxErrors.at(span(token), "expected a whole number up to " + Integer.MAX_VALUE);
    }
    return value;
  }

  /** The properties in the order written. Of two with one key, the later wins. */
  static Map<String, String> properties(@Nullable PropertiesContext tree) {
    if (tree == null) {
      return Map.of();
    }
    Map<String, String> properties = new LinkedHashMap<>();
    for (PropertyContext property : tree.property()) {
      if (property.EQUAL() == null) {
        throw SyntaxErrors.at(property, "the property " + property.getText() + " needs a value");
      }
      properties.put(string(property.text(0)), string(property.text(1)));
    }
    return Collections.unmodifiableMap(properties);
  }

  /** For a switch over a rule's alternatives, which ANTLR does not make a sealed type. */
  static IllegalStateException unknown(ParserRuleContext tree) {
    return new IllegalStateException("No builder for " + tree.getClass().getSimpleName());
  }
}
