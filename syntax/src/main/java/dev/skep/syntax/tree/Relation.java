package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What stands after FROM. */
public sealed interface Relation extends Node {
  /**
   * A table, view or common table.
   *
   * @param properties those of {@code t('key'='value')}, which hold for this read only
   */
  record Table(
      Span span,
      TableName name,
      Map<String, String> properties,
      @Nullable Sample sample,
      @Nullable Identifier alias)
      implements Relation {}

  /** {@code (query) alias [(columns)]}, or {@code TABLE(VALUES …) alias (columns)}. */
  record Subquery(Span span, Query query, Identifier alias, List<Identifier> columns)
      implements Relation {}

  /**
   * A join. A comma and CROSS JOIN are inner joins, bind as tightly as any other and may have ON.
   *
   * @param using the columns of USING; empty without that clause
   */
  record Join(
      Span span,
      Kind kind,
      Relation left,
      Relation right,
      @Nullable Expression on,
      List<Identifier> using)
      implements Relation {
    /** Which rows a join keeps. */
    public enum Kind {
      INNER,
      LEFT,
      RIGHT,
      FULL,
      SEMI,
      ANTI
    }
  }

  /** {@code UNIQUEJOIN [PRESERVE] a (keys), [PRESERVE] b (keys), …}. */
  record UniqueJoin(Span span, List<Input> inputs) implements Relation {
    /** One table. A key of a preserved table stays even when other tables lack it. */
    public record Input(boolean preserved, Table table, List<Expression> keys) {}
  }

  /**
   * {@code input LATERAL VIEW [OUTER] function alias [AS columns]}. {@code LATERAL TABLE(VALUES …)}
   * is a call of {@code inline} on an array of structs.
   */
  record LateralView(
      Span span,
      Relation input,
      boolean outer,
      Expression.Call function,
      Identifier alias,
      List<Identifier> columns)
      implements Relation {}

  /** {@code function(ON input PARTITION BY … ORDER BY … name(argument), …) alias}. */
  record PartitionedFunction(
      Span span,
      Identifier function,
      Relation input,
      List<Expression> partitionBy,
      List<SortItem> orderBy,
      List<Expression> arguments,
      @Nullable Identifier alias)
      implements Relation {}

  /** Stands, in a branch of a multi-insert, for {@link DataStatement.Insert#sharedSource()}. */
  record Shared(Span span) implements Relation {}
}
