package dev.skep.session.ddl.alter;

import com.google.common.collect.Streams;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.Span;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.query.DataStatements;
import dev.skep.session.query.SelectAll;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.TableName;
import java.util.List;

/** A view's partition has no files, so as in Hive it is sound if a query of it can be planned. */
final class ViewPartitions {
  private ViewPartitions() {}

  static void check(TableName name, Alteration.AddPartitions change, StatementContext context) {
    Table view = Lookups.table(name, context);
    if (!view.isView()) {
      return;
    }
    for (Alteration.AddPartitions.Addition addition : change.partitions()) {
      Span span = addition.spec().span();
      List<String> values = PartitionSpecs.of(view, context).complete(addition.spec());
      Expression condition =
          Streams.zip(
                  view.partitionColumns().stream(),
                  values.stream(),
                  (column, value) -> equal(column, value, span))
              .reduce((left, right) -> new Expression.And(span, List.of(left, right)))
              .orElseThrow();
      DataStatements.rehearse(
          new DataStatement.Fetch(span, SelectAll.from(name, condition)), context);
    }
  }

  private static Expression equal(TableColumn column, String value, Span span) {
    Expression text = new Expression.Literal(span, PrimitiveType.STRING, Bytes.of(value));
    return new Expression.Call(
        span,
        new Identifier(span, "=", false),
        List.of(
            new Expression.Name(new Identifier(span, column.name(), true)),
            new Expression.Cast(span, text, column.type(), null)));
  }
}
