package dev.skep.session.upkeep;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.scan.Batches;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import dev.skep.storage.write.TaskWriter;
import dev.skep.storage.write.WriteSpec;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** {@code ALTER TABLE … CONCATENATE}: rewrites a folder's many files as one, in the same order. */
public final class Concatenation {
  static final Setting<Boolean> EXTERNAL_TOO =
      Setting.ofBoolean("hive.concatenate.external.table", false)
          .doc(
              "Whether `CONCATENATE` may rewrite the files of an external table that does not own them.");

  private static final ErrorCode CANNOT_CONCATENATE =
      ErrorCode.semantic("CANNOT_CONCATENATE", "Cannot concatenate %s: %s");
  private static final Set<String> FORMATS =
      Set.of(StorageFormat.ORC.inputFormat(), StorageFormat.RCFILE.inputFormat());

  private Concatenation() {}

  public static void run(StorageStatement.Concatenate statement, StatementContext context)
      throws IOException {
    Table table = Targets.table(statement.table(), "CONCATENATE", context);
    List<String> values =
        Targets.partitionValues(table, statement.partition(), statement.span(), context);
    try (Transaction transaction =
        context.warehouse().begin(new Access().read(table).overwrite(table, values))) {
      List<Partition> partition = Targets.partitions(table, statement.partition(), context);
      check(table, partition.isEmpty() ? table.storage() : partition.getFirst().storage(), context);
      TableChanges changes = transaction.table(table);
      changes.checkWritable(values);
      StorageContext storage = context.storageContext();
      List<ScanField> fields =
          IntStream.range(0, table.columns().size())
              .<ScanField>mapToObj(ScanField.Stored::new)
              .toList();
      TableScan scan = TableScan.plan(ScanSpec.of(table, partition, fields), storage);
      if (scan.files().size() < 2) {
        return;
      }
      WriteSpec spec = WriteSpec.of(changes.stage(), table, 0);
      try (TaskWriter writer = spec.open(0, storage)) {
        Batches.forEach(scan, writer::write);
        spec.finish(List.of(writer.finish()), storage);
      }
      changes.overwrite(values, spec.folder());
      transaction.commit();
    }
  }

  private static void check(Table table, Storage storage, StatementContext context) {
    if (!FORMATS.contains(storage.format().inputFormat())) {
      throw CANNOT_CONCATENATE.of(table.name(), "only RCFile and ORC are supported");
    }
    if (storage.bucketing().isBucketed()) {
      throw CANNOT_CONCATENATE.of(table.name(), "it is bucketed");
    }
    if (!table.ownsFiles() && !context.settings().get(EXTERNAL_TOO)) {
      throw CANNOT_CONCATENATE.of(
          table.name(), "it is external. To allow that, SET " + EXTERNAL_TOO.key() + "=true");
    }
  }
}
