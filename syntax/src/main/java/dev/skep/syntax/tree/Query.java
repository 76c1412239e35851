package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that gives rows. {@code FROM t SELECT …} is read as {@code SELECT … FROM t}. */
public sealed interface Query extends Node {
  /** {@code WITH tables body}. */
  record With(Span span, List<CommonTable> tables, Query body) implements Query {}

  /** {@code name [(columns)] AS (query)}. */
  record CommonTable(Span span, Identifier name, List<Identifier> columns, Query query)
      implements Node {}

  /**
   * One SELECT with its clauses. Of its hints only MAPJOIN is kept.
   *
   * @param items the select list, or what is sent to the script when there is a transform
   * @param mapJoined the aliases that a MAPJOIN hint names, in lower case
   */
  record Select(
      Span span,
      boolean distinct,
      List<Item> items,
      @Nullable Transform transform,
      @Nullable Relation from,
      @Nullable Expression where,
      @Nullable GroupBy groupBy,
      @Nullable Expression having,
      List<Window.Named> windows,
      @Nullable Expression qualify,
      Ordering ordering,
      List<String> mapJoined)
      implements Query {}

  /** An entry of the select list. A table function can have several aliases: {@code AS (k, v)}. */
  record Item(Span span, Expression expression, List<Identifier> aliases) implements Node {}

  /**
   * A run of one set operator over two or more inputs, applied from left to right. In Hive all
   * three operators bind equally tightly.
   */
  record SetOperation(Span span, Operator operator, boolean all, List<Query> inputs)
      implements Query {
    /** The operator; MINUS is EXCEPT. */
    public enum Operator {
      UNION,
      INTERSECT,
      EXCEPT
    }
  }

  /** Ordering clauses after a set operation or a query in parentheses; they see its output only. */
  record Ordered(Span span, Query input, Ordering ordering) implements Query {}

  /**
   * {@code VALUES (…), (…)}. The rows may differ in length.
   *
   * @param columns the names given in the first row, as in {@code VALUES (1 a, 2 b)}; else empty
   */
  record Values(Span span, List<Row> rows, List<Identifier> columns) implements Query {}

  /** One row of VALUES. */
  record Row(Span span, List<Expression> values) implements Node {}
}
