package dev.skep.session.show;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Setting;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.Values;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.session.lookup.Analyzers;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.SortItem;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** SHOW PARTITIONS. */
final class PartitionListing {
  static final Setting<Boolean> DECODE_NAMES =
      Setting.ofBoolean("hive.decode.partition.name", false)
          .doc(
              "Whether SHOW PARTITIONS prints values as they are, and not escaped as in folder names.");

  private final Table table;
  private final PartitionSpecs specs;
  private final StatementContext context;

  private PartitionListing(Table table, StatementContext context) {
    this.table = table;
    this.specs = PartitionSpecs.of(table, context);
    this.context = context;
  }

  static Report report(Inspection.ShowPartitions statement, StatementContext context) {
    Table table = Lookups.table(statement.table(), context);
    if (!table.isPartitioned()) {
      throw PartitionSpecs.NOT_PARTITIONED.at(statement.table().span(), table.name());
    }
    Stream<String> names =
        new PartitionListing(table, context)
            .select(statement)
            .map(partition -> table.partitionName(partition.values()));
    return Report.of(
        "partition",
        context.settings().get(DECODE_NAMES) ? names.map(PartitionNames::unescape) : names);
  }

  private Stream<Partition> select(Inspection.ShowPartitions statement) {
    Stream<Partition> partitions =
        context.catalog().partitions(table.name(), specs.filter(statement.partition())).stream();
    if (statement.where() != null) {
      Span span = statement.where().span();
      Function<Partition, @Nullable Object> test =
          evaluator(new Expression.Cast(span, statement.where(), PrimitiveType.BOOLEAN, null));
      partitions = partitions.filter(partition -> Boolean.TRUE.equals(test.apply(partition)));
    }
    Ordering ordering = statement.ordering();
    // Stable sorts, from the last key to the first.
    for (SortItem item : ordering.orderBy().reversed()) {
      if (item.key() instanceof Expression.Literal) {
        throw ErrorCode.NOT_SUPPORTED.at(
            item.span(), "ordering partitions by a position or constant");
      }
      Function<Partition, @Nullable Object> key = evaluator(item.key());
      Comparator<Partition> order =
          (left, right) -> Values.compare(key.apply(left), key.apply(right));
      partitions = partitions.sorted(item.descending() ? order.reversed() : order);
    }
    Ordering.Limit limit = ordering.limit();
    return limit == null ? partitions : partitions.skip(limit.offset()).limit(limit.count());
  }

  private Function<Partition, @Nullable Object> evaluator(Expression expression) {
    Term term = Analyzers.of(context).overColumns(expression, table.partitionColumns());
    if (!Terms.isPure(
        Terms.substitute(
            term, Maps.asMap(Terms.columns(term), column -> Terms.nullOf(column.type()))))) {
      throw ErrorCode.NOT_SUPPORTED.at(
          expression.span(), "subqueries or random values in SHOW PARTITIONS");
    }
    List<String> names = Lists.transform(table.partitionColumns(), TableColumn::name);
    return partition ->
        new Interpreter(
                column ->
                    value(partition.values().get(names.indexOf(column.name())), column.type()))
            .evaluate(term);
  }

  /** A string column shows the default partition by its name. */
  private @Nullable Object value(String stored, Type type) {
    return type == PrimitiveType.STRING ? Bytes.of(stored) : specs.typedValue(stored, type);
  }
}
