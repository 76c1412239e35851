package dev.skep.testing.formats;

import com.google.common.collect.Lists;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.FunctionContext;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FormatNames;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileSystems;
import dev.skep.storage.fs.Location;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSample;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.ScanSplit;
import dev.skep.storage.scan.TableScan;
import dev.skep.storage.write.TaskWriter;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table in a folder, written and read through the storage layer alone. */
record ScratchTable(Table table, StorageContext context) {
  static ScratchTable create(
      Path folder, String format, String columns, Map<String, String> options) {
    Settings settings = new Settings(options);
    List<TableColumn> declared =
        ((StructType) Types.parse("struct<" + columns + ">"))
            .fields().stream().map(field -> new TableColumn(field.name(), field.type())).toList();
    Table table =
        Table.of(
                new TableName("default", "t"),
                declared,
                new Owner("skep", Owner.Kind.USER),
                Instant.EPOCH)
            .withStorage(
                Storage.NONE
                    .withFormat(FormatNames.storedAs(format, settings))
                    .withLocation(Location.of(folder).toString()))
            .withProperties(options);
    FunctionContext functions =
        new FunctionContext(
            settings,
            ZoneOffset.UTC,
            ZoneOffset.UTC,
            Instant.EPOCH,
            "skep",
            "default",
            Notices.IGNORED,
            folder);
    return new ScratchTable(
        table, new StorageContext(new FileSystems(folder), Location::parse, functions));
  }

  ScratchTable with(UnaryOperator<Table> change) {
    return new ScratchTable(change.apply(table), context);
  }

  List<Type> types() {
    return table.allColumns().stream().map(TableColumn::type).toList();
  }

  /** Writes rows of all columns. Every partition is dynamic. */
  WriteResult write(List<List<@Nullable Object>> rows) {
    WriteSpec spec =
        WriteSpec.of(
            Location.parse(table.storage().location()), table, table.partitionColumns().size());
    List<HeapVector> vectors = vectors(types());
    try (TaskWriter writer = spec.open(0, context)) {
      for (List<List<@Nullable Object>> batch : Lists.partition(rows, Batch.CAPACITY)) {
        for (int row = 0; row < batch.size(); row++) {
          for (int column = 0; column < vectors.size(); column++) {
            vectors.get(column).set(row, batch.get(row).get(column));
          }
        }
        writer.write(new Batch(vectors, batch.size()));
      }
      return spec.finish(List.of(writer.finish()), context);
    }
  }

  List<List<@Nullable Object>> read(ColumnPredicate... predicates) {
    return read(List.of(), predicates);
  }

  /** Reads the stored columns. */
  List<List<@Nullable Object>> read(List<Partition> partitions, ColumnPredicate... predicates) {
    List<ScanField> fields =
        IntStream.range(0, table.columns().size())
            .<ScanField>mapToObj(ScanField.Stored::new)
            .toList();
    ScanSpec spec =
        new ScanSpec(table, partitions, fields, List.of(predicates), ScanSample.ALL, Set.of());
    List<HeapVector> vectors = vectors(spec.types());
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (ScanSplit split : TableScan.plan(spec, context).splits()) {
      try (ScanSplit.Reader reader = split.open()) {
        for (int count = reader.read(vectors); count > 0; count = reader.read(vectors)) {
          IntStream.range(0, count).mapToObj(new Batch(vectors, count)::row).forEach(rows::add);
        }
      }
    }
    return rows;
  }

  private static List<HeapVector> vectors(List<Type> types) {
    return types.stream().map(type -> new HeapVector(type, Batch.CAPACITY)).toList();
  }
}
