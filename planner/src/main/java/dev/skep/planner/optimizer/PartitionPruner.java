package dev.skep.planner.optimizer;

import static dev.skep.catalog.CatalogErrors.TABLE_OFFLINE;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.STRING;
import static java.util.stream.Collectors.toSet;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Protection;
import dev.skep.catalog.Table;
import dev.skep.core.value.Bytes;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import dev.skep.planner.StrictCheck;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.write.WriteSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses the partitions that a scan must read: roughly in the catalog, and then exactly. */
final class PartitionPruner {
  /** Up to here a DOUBLE holds every whole number. */
  private static final double EXACT = 0x1p53;

  private final Catalog catalog;
  private final FunctionContext context;

  PartitionPruner(Catalog catalog, FunctionContext context) {
    this.catalog = catalog;
    this.context = context;
  }

  List<Partition> choose(Scan scan, Demand demand) {
    Table table = scan.spec().table();
    if (!table.isPartitioned()) {
      return List.of();
    }
    List<Column> columns =
        IntStream.range(0, table.partitionColumns().size())
            .mapToObj(
                index ->
                    scan.output()
                        .get(scan.spec().fields().indexOf(new ScanField.Partitioning(index))))
            .toList();
    Demand known = demand.on(columns);
    Term condition = known.condition();
    if (Terms.columns(condition).isEmpty() && Demand.mayHold(condition, _ -> null)) {
      StrictCheck.NO_PARTITION_FILTER.refuse(context.settings(), table.name().toString());
    }

    List<Partition> chosen =
        catalog.partitions(table.name(), filter(columns, known)).stream()
            .filter(partition -> mayHold(condition, columns, partition))
            .toList();
    for (Partition partition : chosen) {
      if (Protection.of(partition.properties()).offline()) {
        throw TABLE_OFFLINE.of(table.name() + " " + table.partitionName(partition.values()));
      }
    }
    return chosen;
  }

  private boolean mayHold(Term condition, List<Column> columns, Partition partition) {
    // Hive reads a string column of the default partition as that name, but IS NOT NULL skips it.
    String unknown = context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME);
    for (int index = 0; index < columns.size(); index++) {
      if (partition.values().get(index).equals(unknown)
          && Terms.conjuncts(condition)
              .contains(new Term.Not(new Term.IsNull(columns.get(index))))) {
        return false;
      }
    }
    return Demand.mayHold(
        condition,
        column ->
            Casts.cast(
                Bytes.of(partition.values().get(columns.indexOf(column))),
                STRING,
                column.type(),
                context));
  }

  private static PartitionFilter filter(List<Column> columns, Demand demand) {
    List<PartitionFilter.Condition> conditions = new ArrayList<>();
    for (Term conjunct : demand.conjuncts()) {
      for (ConstantTest test : ConstantTest.implied(conjunct)) {
        if (test.values().isEmpty()) {
          continue;
        }
        if (test.subject() instanceof Column column && column.type() == STRING) {
          conditions.add(onText(columns.indexOf(column), test));
        } else {
          numberIn(test.subject())
              .flatMap(column -> onNumber(columns.indexOf(column), test))
              .ifPresent(conditions::add);
        }
      }
    }
    return new PartitionFilter(conditions);
  }

  /** The column whose text the term reads as a number, without wrapping or rounding it. */
  private static Optional<Column> numberIn(Term term) {
    return switch (term) {
      case Column column when column.type().isIntegral() -> Optional.of(column);
      case Term.Call call
          when call.function().name().equals(Casts.NAME)
              && call.type() == DOUBLE
              && call.arguments().getFirst() instanceof Column column
              && column.type() == STRING ->
          Optional.of(column);
      default -> Optional.empty();
    };
  }

  private static PartitionFilter.Condition onText(int column, ConstantTest test) {
    String first = test.values().getFirst().toString();
    return switch (test.comparison()) {
      case LESS, LESS_OR_EQUAL -> new PartitionFilter.TextRange(column, null, first);
      case GREATER, GREATER_OR_EQUAL -> new PartitionFilter.TextRange(column, first, null);
      default ->
          new PartitionFilter.OneOf(
              column, test.values().stream().map(Object::toString).collect(toSet()));
    };
  }

  private static Optional<PartitionFilter.Condition> onNumber(int column, ConstantTest test) {
    var numbers =
        test.values().stream()
            .mapToDouble(value -> ((Number) value).doubleValue())
            .summaryStatistics();
    if (!(Math.abs(numbers.getMin()) < EXACT && Math.abs(numbers.getMax()) < EXACT)) {
      return Optional.empty();
    }
    long low = (long) Math.floor(numbers.getMin());
    long high = (long) Math.ceil(numbers.getMax());
    return Optional.of(
        switch (test.comparison()) {
          case LESS, LESS_OR_EQUAL -> new PartitionFilter.NumberRange(column, Long.MIN_VALUE, high);
          case GREATER, GREATER_OR_EQUAL ->
              new PartitionFilter.NumberRange(column, low, Long.MAX_VALUE);
          default -> new PartitionFilter.NumberRange(column, low, high);
        });
  }
}
