package dev.skep.session.ddl;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** TRUNCATE TABLE, of all columns or of some. */
final class Truncation {
  private static final ErrorCode NOT_MANAGED =
      ErrorCode.semantic("NOT_MANAGED", 10146, "Cannot truncate non-managed table %s.");
  private static final ErrorCode NOT_NATIVE =
      ErrorCode.semantic("NOT_NATIVE", 10147, "Cannot truncate non-native table %s.");

  private Truncation() {}

  static void run(Definition.Truncate statement, StatementContext context) throws IOException {
    try (Transaction transaction = Transactions.defining(statement.name(), context)) {
      Table table = Lookups.table(statement.name(), context);
      if (StorageHandlers.isHandled(table)) {
        throw NOT_NATIVE.at(statement.name().span(), table.name());
      }
      if (table.isView() || !(table.ownsFiles() || statement.force())) {
        throw NOT_MANAGED.at(statement.name().span(), table.name());
      }
      PartitionSpecs specs = PartitionSpecs.of(table, context);
      PartitionSpec spec = statement.partition();
      if (spec != null && specs.isComplete(spec)) {
        specs.existing(spec);
      }
      if (statement.columns().isEmpty()) {
        transaction.table(table).truncate(specs.filter(spec), Disposal.TRASH);
      } else {
        clearColumns(statement, table, transaction.table(table), context);
      }
      transaction.commit();
    }
  }

  /** Rewrites each file under its own name, so that buckets stay as they are. */
  private static void clearColumns(
      Definition.Truncate statement, Table table, TableChanges changes, StatementContext context)
      throws IOException {
    Partition partition = null;
    if (statement.partition() != null) {
      partition = PartitionSpecs.of(table, context).existing(statement.partition());
    } else if (table.isPartitioned()) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.name().span(),
          "Truncating columns of a partitioned table needs a PARTITION clause");
    }
    Storage storage = partition == null ? table.storage() : partition.storage();
    List<TableColumn> columns = partition == null ? table.columns() : partition.columns();
    List<String> cleared = Lookups.columnNames(statement.columns(), columns);
    if (!storage.format().inputFormat().equals(StorageFormat.RCFILE.inputFormat())) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.span(), "Only RCFile tables can have columns truncated");
    }
    if (!storage.format().equals(table.storage().format()) || !columns.equals(table.columns())) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.span(),
          "The partition's format or columns differ from the table's; overwrite it instead");
    }
    if (!Collections.disjoint(cleared, storage.bucketing().columns())
        || !Collections.disjoint(cleared, storage.skew().columns())) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.span(), "A column that the table is bucketed or skewed by cannot be truncated");
    }
    Layout layout = partition == null ? Layout.of(table) : Layout.of(table, partition);
    Location staged = changes.stage();
    rewrite(layout, cleared, Location.parse(storage.location()), staged, context.storageContext());
    changes.overwrite(partition == null ? List.of() : partition.values(), staged);
  }

  private static void rewrite(
      Layout layout, List<String> cleared, Location folder, Location staged, StorageContext storage)
      throws IOException {
    FileFormat format = FileFormats.bind(layout, storage);

    for (FileStatus file : storage.files().dataFiles(folder)) {
      try (BatchWriter writer =
          format.create(storage.files().create(staged.child(folder.relativize(file.location()))))) {
        for (FileSplit split :
            file.size() == 0 ? List.<FileSplit>of() : format.split(file, file.size())) {
          try (BatchReader reader = format.open(split, ReadRequest.all(layout.columns().size()))) {
            copy(reader, writer, layout.columns(), cleared);
          }
        }
      }
    }
  }

  private static void copy(
      BatchReader reader, BatchWriter writer, List<Field> columns, List<String> cleared)
      throws IOException {
    while (true) {
      List<HeapVector> vectors =
          columns.stream().map(column -> new HeapVector(column.type(), Batch.CAPACITY)).toList();
      int rows = reader.read(vectors);
      if (rows == 0) {
        return;
      }
      for (int column = 0; column < columns.size(); column++) {
        if (cleared.contains(columns.get(column).name())) {
          IntStream.range(0, rows).forEach(vectors.get(column)::setNull);
        }
      }
      writer.write(new Batch(vectors, rows));
    }
  }
}
