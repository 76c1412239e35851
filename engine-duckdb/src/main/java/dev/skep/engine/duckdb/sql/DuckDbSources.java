package dev.skep.engine.duckdb.sql;

import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.planner.engine.ConstantRows;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.sql.Sources;
import dev.skep.planner.sql.SqlWriter;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.scan.ScanSplit;
import dev.skep.storage.scan.TableScan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Where the rows of one statement come from. */
public final class DuckDbSources implements Sources {
  /**
   * One thread reads a smaller table, so that what follows sees its rows in the same order each
   * time.
   */
  private static final long SMALLEST_PARALLEL_BYTES = 1 << 20;

  /** Nothing tells how much a script will write. Guessing much keeps it out of a hash table. */
  private static final long SCRIPT_ROWS = 1_000_000;

  private final JavaCalls java;
  private final StorageContext storage;
  private final Function<Script, ScanSplit> scripts;
  private final Map<Integer, SharedTable> sharedTables = new HashMap<>();

  private long plannedBytes;

  private record SharedTable(String name, Map<Column, String> columnNames) {}

  public DuckDbSources(
      JavaCalls java, StorageContext storage, Function<Script, ScanSplit> scripts) {
    this.java = java;
    this.storage = storage;
    this.scripts = scripts;
  }

  /** Says which table holds the whole output of a shared plan. */
  public void share(Shared shared, String table) {
    Map<Column, String> names = new HashMap<>();
    List<Column> columns = shared.plan().output();
    for (int index = 0; index < columns.size(); index++) {
      names.put(columns.get(index), SqlWriter.columnName(index));
    }
    sharedTables.put(shared.id(), new SharedTable(table, names));
  }

  @Override
  public Relation scan(Scan scan) {
    return read(plan(scan));
  }

  TableScan plan(Scan scan) {
    return TableScan.plan(scan.spec(), storage);
  }

  /** The size of all the files that Java has been given to read so far. */
  public long plannedBytes() {
    return plannedBytes;
  }

  Relation read(TableScan files) {
    plannedBytes += files.bytes();
    return splits(files.spec().types(), files.splits(), files.estimateRows(), isLarge(files));
  }

  static boolean isLarge(TableScan files) {
    return files.bytes() >= SMALLEST_PARALLEL_BYTES;
  }

  @Override
  public Relation shared(SharedScan scan) {
    SharedTable table = Objects.requireNonNull(sharedTables.get(scan.id()));
    return new Relation(
        table.name(),
        scan.sources().stream()
            .map(column -> Objects.requireNonNull(table.columnNames().get(column)))
            .toList());
  }

  @Override
  public Relation script(Script script) {
    return splits(Plans.types(script.output()), List.of(scripts.apply(script)), SCRIPT_ROWS, false);
  }

  /** Constants go from Java straight into vectors, which spares parsing and binding each one. */
  @Override
  public Optional<Relation> inline(InlineRows rows) {
    return ConstantRows.of(rows)
        .map(
            split -> splits(Plans.types(rows.output()), List.of(split), rows.rows().size(), false));
  }

  private Relation splits(
      List<Type> types, List<ScanSplit> splits, long estimatedRows, boolean parallel) {

    List<String> names =
        IntStream.range(0, types.size()).mapToObj(NativeTypes::memberName).toList();
    return new Relation(java.table(types, splits, estimatedRows, parallel), names);
  }
}
