package dev.skep.engine.duckdb.sql;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.Multimap;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSample;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Reads text once where a query scans the same files several times. DuckDB keeps the columns that
 * any of the scans wants, which is quicker than to find them in the lines again.
 */
public final class RepeatedScans {
  /** Keeping more values might take a spill, which would cost more than it saves. */
  private static final long MOST_VALUES = 32_000_000;

  private static final long FEWEST_BYTES = 16 << 20;

  private final StorageContext storage;

  /** The planner numbers its shared rows from 0 upwards. */
  private int nextId = -1;

  private record Files(Table table, List<Partition> partitions) {}

  public RepeatedScans(StorageContext storage) {
    this.storage = storage;
  }

  /** The plan with readers of shared rows for such scans, once {@code compute} has had those. */
  public Plan share(Plan plan, Consumer<Shared> compute) {
    Multimap<Files, Scan> scans = LinkedListMultimap.create();
    Plans.walk(
        plan,
        node -> {
          if (node instanceof Scan scan && isPlain(scan.spec())) {
            scans.put(new Files(scan.spec().table(), scan.spec().partitions()), scan);
          }
        });
    Map<Scan, Plan> readers = new HashMap<>();
    scans
        .asMap()
        .forEach(
            (files, same) -> {
              if (same.size() > 1) {
                share(files, same, compute, readers);
              }
            });
    return readers.isEmpty() ? plan : replace(plan, readers);
  }

  private void share(
      Files files, Collection<Scan> scans, Consumer<Shared> compute, Map<Scan, Plan> readers) {
    Map<ScanField, Column> columns = new LinkedHashMap<>();
    for (Scan scan : scans) {
      for (int index = 0; index < scan.output().size(); index++) {
        columns.putIfAbsent(scan.spec().fields().get(index), scan.output().get(index));
      }
    }
    ScanSpec spec = ScanSpec.of(files.table(), files.partitions(), List.copyOf(columns.keySet()));
    if (!pays(spec)) {
      return;
    }
    Shared shared =
        new Shared(
            nextId--, files.table().name().name(), new Scan(spec, List.copyOf(columns.values())));
    compute.accept(shared);
    for (Scan scan : scans) {
      List<Column> sources =
          scan.spec().fields().stream().map(field -> requireNonNull(columns.get(field))).toList();
      readers.put(scan, new SharedScan(shared.id(), sources, scan.output()));
    }
  }

  private boolean pays(ScanSpec spec) {
    if (2 * spec.fields().size() > spec.table().columns().size()) {
      return false;
    }
    TableScan files = TableScan.plan(spec, storage);
    return files.bytes() >= FEWEST_BYTES
        && files.readsWholeRows()
        && files.estimateRows() * spec.fields().size() <= MOST_VALUES;
  }

  private static boolean isPlain(ScanSpec spec) {
    return spec.sample().equals(ScanSample.ALL)
        && spec.skippedFiles().isEmpty()
        && spec.fields().stream().noneMatch(ScanField.Virtual.class::isInstance);
  }

  private static Plan replace(Plan plan, Map<Scan, Plan> readers) {
    Plan reader = plan instanceof Scan scan ? readers.get(scan) : null;
    return reader != null
        ? reader
        : Plans.replace(plan, input -> replace(input, readers), query -> replace(query, readers));
  }
}
