package dev.skep.session.query;

import dev.skep.core.error.Span;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The query that other statements make up to read a table. */
public final class SelectAll {
  private SelectAll() {}

  /** {@code SELECT * FROM table [WHERE condition]}, whose failures point at the table's name. */
  public static Query from(TableName table, @Nullable Expression condition) {
    Span span = table.span();
    return new Query.Select(
        span,
        false,
        List.of(new Query.Item(span, new Expression.Star(span, List.of()), List.of())),
        null,
        new Relation.Table(span, table, Map.of(), null, null),
        condition,
        null,
        null,
        List.of(),
        null,
        Ordering.NONE,
        List.of());
  }
}
