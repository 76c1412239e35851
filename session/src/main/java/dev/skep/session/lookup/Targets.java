package dev.skep.session.lookup;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Span;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.syntax.tree.PartitionSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the table and partitions whose files a statement works on. */
public final class Targets {
  private static final ErrorCode NON_NATIVE_TABLE =
      ErrorCode.semantic(
          "NON_NATIVE_TABLE",
          10101,
          "%s cannot be used with %s, a non-native table, which has no files");
  private static final ErrorCode VIEW_HAS_NO_FILES =
      ErrorCode.semantic(
          "VIEW_HAS_NO_FILES", 10090, "A view cannot be used as the table of %s: %s");
  private static final ErrorCode PARTITION_NEEDED =
      ErrorCode.semantic(
          "PARTITION_NEEDED",
          10062,
          "Need to specify partition columns because the table %s is partitioned");

  private Targets() {}

  /** Refuses a statement or clause that works on a table's files. */
  public static void checkNative(Table table, String what, Span span) {
    if (StorageHandlers.isHandled(table)) {
      throw NON_NATIVE_TABLE.at(span, what, table.name());
    }
  }

  /** A table that has files, with the columns that its SerDe defines. */
  public static Table table(
      dev.skep.syntax.tree.TableName name, String statement, StatementContext context) {
    Table table = baseTable(name, statement, context);
    checkNative(table, statement, name.span());
    return table;
  }

  /** As {@link #table}, but it may be a storage handler's. */
  public static Table baseTable(
      dev.skep.syntax.tree.TableName name, String statement, StatementContext context) {
    Table table = Lookups.table(name, context);
    if (table.isView()) {
      throw VIEW_HAS_NO_FILES.at(name.span(), statement, table.name());
    }
    return Lookups.withEffectiveColumns(table, context);
  }

  /** The values of the one partition that has to be named if, and only if, the table has any. */
  public static List<String> partitionValues(
      Table table, @Nullable PartitionSpec spec, Span statement, StatementContext context) {
    if (spec == null && table.isPartitioned()) {
      throw PARTITION_NEEDED.at(statement, table.name());
    }
    return spec == null ? List.of() : PartitionSpecs.of(table, context).complete(spec);
  }

  /** All the partitions, or those that match a clause, of which there must be some. */
  public static List<Partition> partitions(
      Table table, @Nullable PartitionSpec spec, StatementContext context) {
    PartitionSpecs specs = PartitionSpecs.of(table, context);
    List<Partition> partitions = context.catalog().partitions(table.name(), specs.filter(spec));
    if (spec != null && partitions.isEmpty()) {
      throw specs.notFound(spec);
    }
    return partitions;
  }
}
