package dev.skep.session.lookup;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Setting;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.Values;
import dev.skep.functions.cast.Casts;
import dev.skep.planner.plan.Term;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.write.WriteSpec;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives the PARTITION clauses on one table their meaning. */
public final class PartitionSpecs {
  public static final ErrorCode NOT_PARTITIONED =
      ErrorCode.semantic("NOT_PARTITIONED", 10241, "Table %s is not a partitioned table");
  static final Setting<Pattern> ALLOWED_VALUES =
      Setting.of("hive.metastore.partition.name.whitelist.pattern", "", Pattern::compile)
          .alsoCalled("metastore.partition.name.whitelist.pattern")
          .doc("A regular expression that the values of new partitions must match.");

  private static final ErrorCode INVALID_PARTITION_SPEC =
      ErrorCode.semantic("INVALID_PARTITION_SPEC", 10098, "Invalid partition of %s: %s");
  private static final ErrorCode PARTITION_VALUE_GAP =
      ErrorCode.semantic(
          "PARTITION_VALUE_GAP",
          10234,
          "Partition values specified are not continuous: a column has a value, but one in front of it has none");
  private static final ErrorCode RESERVED_PARTITION_VALUE =
      ErrorCode.semantic(
          "RESERVED_PARTITION_VALUE", 10111, "Partition value contains a reserved substring: %s");

  /** Hive gives these to a partition's folder while it archives it. */
  private static final List<String> ARCHIVING_SUFFIXES =
      List.of("_INTERMEDIATE_ORIGINAL", "_INTERMEDIATE_ARCHIVED", "_INTERMEDIATE_EXTRACTED");

  private final Table table;
  private final StatementContext context;

  private PartitionSpecs(Table table, StatementContext context) {
    this.table = table;
    this.context = context;
  }

  public static PartitionSpecs of(Table table, StatementContext context) {
    return new PartitionSpecs(table, context);
  }

  /** The text under which the catalog keeps the value of an entry that has one. */
  public String value(PartitionSpec.Entry entry) {
    return PartitionValues.text(
        requireNonNull(entry.value()), table.partitionColumns().get(position(entry)), context);
  }

  /** Whether the clause gives every partition column a value. */
  public boolean isComplete(PartitionSpec spec) {
    return values(spec).size() == table.partitionColumns().size();
  }

  /** The values, in the table's order, of a clause that must give one to every column. */
  public List<String> complete(PartitionSpec spec) {
    SortedMap<Integer, String> values = values(spec);
    if (values.size() < table.partitionColumns().size()) {
      throw INVALID_PARTITION_SPEC.at(
          spec.span(),
          table.name(),
          "it needs a value for each of " + String.join(", ", columnNames()));
    }
    return List.copyOf(values.values());
  }

  /** The values of a clause that may leave out the last columns, but no others. */
  public List<String> leading(PartitionSpec spec) {
    SortedMap<Integer, String> values = values(spec);
    if (!values.isEmpty() && values.lastKey() >= values.size()) {
      throw PARTITION_VALUE_GAP.at(spec.span());
    }
    return List.copyOf(values.values());
  }

  /** Matches the partitions that have the values which the clause gives; with no clause, all. */
  public PartitionFilter filter(@Nullable PartitionSpec spec) {
    if (spec == null) {
      return PartitionFilter.ALL;
    }
    PartitionFilter filter = PartitionFilter.ALL;
    for (Map.Entry<Integer, String> value : values(spec).entrySet()) {
      filter = filter.andEqual(value.getKey(), value.getValue());
    }
    return filter;
  }

  /** The one partition that the clause names, which must exist. */
  public Partition existing(PartitionSpec spec) {
    return context
        .catalog()
        .partition(table.name(), complete(spec))
        .orElseThrow(() -> notFound(spec));
  }

  /** The partitions that a clause of comparisons selects. Values compare in their column's type. */
  public List<Partition> matching(PartitionSpec spec) {
    // Equality with a string is the one test that the catalog can make itself.
    PartitionFilter narrowed = PartitionFilter.ALL;
    for (PartitionSpec.Entry entry : spec.entries()) {
      int position = position(entry);
      if (entry.value() == null) {
        throw INVALID_PARTITION_SPEC.at(
            entry.column().span(), table.name(), entry.column() + " needs a value");
      }
      if (entry.operator().equals("=")
          && table.partitionColumns().get(position).type() == PrimitiveType.STRING
          && entry.value() instanceof Expression.Literal(_, _, Bytes text)) {
        narrowed = narrowed.andEqual(position, text.toString());
      }
    }
    return context.catalog().partitions(table.name(), narrowed).stream()
        .filter(matcher(spec))
        .toList();
  }

  /** Tests any partition, in the catalog or not, against a clause of comparisons. */
  public Predicate<Partition> matcher(PartitionSpec spec) {
    Predicate<Partition> test = _ -> true;
    for (PartitionSpec.Entry entry : spec.entries()) {
      int position = position(entry);
      if (entry.value() != null) {
        Predicate<String> comparison =
            comparison(
                entry,
                Analyzers.of(context).constant(entry.value()),
                table.partitionColumns().get(position).type());
        test = test.and(partition -> comparison.test(partition.values().get(position)));
      }
    }
    return test;
  }

  /** A partition's value as a query sees it: NULL if it is the default or not of its type. */
  public @Nullable Object typedValue(String stored, Type type) {
    return isDefault(stored)
        ? null
        : cast(new Term.Literal(PrimitiveType.STRING, Bytes.of(stored)), type);
  }

  /** Fails unless every partition has a value of the type of one partition column. */
  public void checkValuesFit(int position) {
    TableColumn column = table.partitionColumns().get(position);
    for (Partition partition : context.catalog().partitions(table.name())) {
      String value = partition.values().get(position);
      if (!isDefault(value) && typedValue(value, column.type()) == null) {
        throw INVALID_PARTITION_SPEC.of(
            table.name(),
            "its value '%s' of %s is no %s".formatted(value, column.name(), column.type()));
      }
    }
  }

  /** Fails if a statement may not create a partition with these values. */
  public void checkNew(List<String> values) {

    for (String value : values) {
      if (value.contains(context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME))
          || ARCHIVING_SUFFIXES.stream().anyMatch(value::contains)) {
        throw RESERVED_PARTITION_VALUE.of(value);
      }
    }
    checkAllowed(values);
  }

  /**
   * The part of {@link #checkNew} that holds for LOAD too, which may fill the default partition.
   */
  public void checkAllowed(List<String> values) {
    Pattern allowed = context.settings().get(ALLOWED_VALUES);
    for (String value : values) {
      if (!allowed.pattern().isEmpty() && !allowed.matcher(value).matches()) {
        throw INVALID_PARTITION_SPEC.of(
            table.name(),
            "'%s' does not match %s, which is %s".formatted(value, ALLOWED_VALUES.key(), allowed));
      }
    }
  }

  public SkepException notFound(PartitionSpec spec) {
    return CatalogErrors.PARTITION_NOT_FOUND.at(
        spec.span(), spec.span().text() + " in " + table.name());
  }

  private Predicate<String> comparison(
      PartitionSpec.Entry entry, Term.Literal constant, Type type) {
    String operator = entry.operator();
    if (operator.equals("like")) {
      return NamePatterns.like(String.valueOf(cast(constant, PrimitiveType.STRING)));
    }
    if (constant.value() instanceof Bytes text && isDefault(text.toString())) {
      if (!operator.equals("=") && !operator.equals("<>")) {
        throw INVALID_PARTITION_SPEC.at(
            entry.column().span(),
            table.name(),
            "the default partition can be compared with = and <> only");
      }
      return stored -> isDefault(stored) == operator.equals("=");
    }
    Object wanted = cast(constant, type);
    if (wanted == null) {
      throw INVALID_PARTITION_SPEC.at(
          entry.column().span(),
          table.name(),
          entry.column() + " is compared with a value that is no " + type);
    }
    return stored -> {
      Object value = typedValue(stored, type);
      if (value == null) {
        return false;
      }
      int order = Values.compare(value, wanted);
      return operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    };
  }

  private SortedMap<Integer, String> values(PartitionSpec spec) {
    SortedMap<Integer, String> values = new TreeMap<>();
    Set<Integer> named = new HashSet<>();
    for (PartitionSpec.Entry entry : spec.entries()) {
      int position = position(entry);
      if (!named.add(position)) {
        throw INVALID_PARTITION_SPEC.at(
            entry.column().span(), table.name(), entry.column() + " is named twice");
      }
      if (entry.value() != null) {
        values.put(position, value(entry));
      }
    }
    return values;
  }

  private int position(PartitionSpec.Entry entry) {
    Identifier column = entry.column();
    if (!table.isPartitioned()) {
      throw NOT_PARTITIONED.at(column.span(), table.name());
    }
    int position = columnNames().indexOf(column.name());
    if (position < 0) {
      throw INVALID_PARTITION_SPEC
          .at(column.span(), table.name(), column + " is no partition column")
          .suggest(NearMiss.closest(column.name(), columnNames()));
    }
    return position;
  }

  private List<String> columnNames() {
    return Lists.transform(table.partitionColumns(), TableColumn::name);
  }

  private boolean isDefault(String value) {
    return value.equals(context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME));
  }

  private @Nullable Object cast(Term.Literal constant, Type type) {
    if (constant.type().equals(type)) {
      return constant.value();
    }
    return Casts.exists(constant.type(), type)
        ? Casts.cast(constant.value(), constant.type(), type, context.functionContext())
        : null;
  }
}
