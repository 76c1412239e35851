package dev.skep.hbase;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import dev.skep.catalog.Database;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.value.Bytes;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import dev.skep.storage.handler.HandledTable;
import dev.skep.storage.handler.Slice;
import dev.skep.storage.scan.ScanSplit;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.RegionLocator;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Pair;

/** A table of the catalog, and the table in HBase that has its rows. */
final class HBaseTable implements HandledTable {
  /** Only an administrator may ask a region's size, and regions are meant to be large. */
  private static final long ROWS_OF_REGION = 1_000_000;

  private static final long BYTES_OF_ROW = 256;

  private final Layout layout;
  private final StorageContext context;
  private final Cluster cluster;
  private final TableName name;

  /** Not at once, so that a table whose mapping is wrong can be dropped. */
  private final Supplier<Mapping> mapping;

  HBaseTable(Layout layout, StorageContext context) {
    this.layout = layout;
    this.context = context;
    cluster = new Cluster(context.settings());
    mapping = Suppliers.memoize(() -> new Mapping(layout));
    String usual =
        requireNonNull(layout.table()).toString().replaceFirst("^" + Database.DEFAULT + "\\.", "");
    try {
      name = TableName.valueOf(layout.property("hbase.table.name").orElse(usual));
    } catch (IllegalArgumentException e) {
      throw invalid("hbase.table.name is no name for HBase. " + e.getMessage()).causedBy(e);
    }
  }

  @Override
  public void checkDefinition() {
    var _ = mapping.get();
  }

  @Override
  public List<Slice> slices(List<ColumnPredicate> predicates) {
    refuseSetting("hive.hbase.snapshot.name", "reading a snapshot");
    int key = mapping.get().keyColumn();
    RangeSet<Bytes> wanted =
        new KeyRanges(
                key,
                layout.columns().get(key).type(),
                ((Source.Key) mapping.get().sources().get(key)).binary(),
                layout.property("escape.delim").isPresent())
            .passing(predicates);
    Pair<byte[][], byte[][]> regions = call("read", this::regions);
    List<Slice> slices = new ArrayList<>();
    for (int region = 0; region < regions.getFirst().length; region++) {
      Set<Range<Bytes>> ranges =
          wanted
              .subRangeSet(
                  KeyRanges.between(regions.getFirst()[region], regions.getSecond()[region]))
              .asRanges();
      long rows = ranges.stream().allMatch(KeyRanges::isPoint) ? ranges.size() : ROWS_OF_REGION;
      if (rows > 0) {
        slices.add(
            new Slice(ranges.stream().map(KeyRanges::keysOf).toList(), rows, rows * BYTES_OF_ROW));
      }
    }
    return slices;
  }

  @Override
  public ScanSplit.Reader open(Slice slice, List<Integer> columns) {
    return new SliceReader(
        cluster,
        name,
        Scans.of(mapping.get(), columns),
        slice,
        columns.stream().map(this::codec).toList(),
        cause -> failure("read", cause));
  }

  @Override
  public BatchWriter create(OutputStream output) {
    refuseSetting("hive.hbase.generatehfiles", "writing HFiles");
    return new PutWriter(layout, mapping.get(), this::codec, cluster.configuration(), output);
  }

  @Override
  public void checkWritable() {
    administer("write to", admin -> lifecycle(admin).checkUsable(mapping.get().families()));
  }

  @Override
  public void deliver(Location file) {
    try (ContextLoader _ = new ContextLoader(HBaseTable.class);
        Cluster.Lease lease = cluster.lease();
        Table table = lease.connection().getTable(name);
        InputStream staged = context.files().read(file)) {
      StagedPuts.deliver(staged, table);
    } catch (IOException | IllegalArgumentException e) {
      throw failure("write to", e);
    }
  }

  @Override
  public void checkReachable() {
    var _ = cluster.ask(this::exists);
  }

  @Override
  public boolean createOrAdopt() {
    return call(
        "create",
        connection -> {
          try (Admin admin = connection.getAdmin()) {
            return lifecycle(admin).createOrAdopt(mapping.get().families());
          }
        });
  }

  @Override
  public void drop(Instant createdAt, Duration kept) {
    administer("drop", admin -> lifecycle(admin).drop(createdAt, kept));
  }

  @Override
  public void restore(Instant createdAt) {
    administer("restore", admin -> lifecycle(admin).restore(createdAt));
  }

  private Lifecycle lifecycle(Admin admin) {
    return new Lifecycle(admin, name, Instant.now());
  }

  private ColumnCodec codec(int column) {
    return new ColumnCodec(
        mapping.get().sources().get(column), layout.columns().get(column), layout, context);
  }

  private boolean exists(Connection connection) throws IOException {
    try (Admin admin = connection.getAdmin()) {
      return admin.tableExists(name);
    }
  }

  private Pair<byte[][], byte[][]> regions(Connection connection) throws IOException {
    try (Admin admin = connection.getAdmin();
        RegionLocator locator = connection.getRegionLocator(name)) {
      lifecycle(admin).checkEnabled();
      return locator.getStartEndKeys();
    }
  }

  private void administer(String action, Parallel.Step<Admin> work) {
    var _ =
        call(
            action,
            connection -> {
              try (Admin admin = connection.getAdmin()) {
                work.take(admin);
                return true;
              }
            });
  }

  private <T> T call(String action, Cluster.Use<T> use) {
    checkReachable();
    try {
      return cluster.call(use);
    } catch (IOException | IllegalArgumentException e) {
      throw failure(action, e);
    }
  }

  private void refuseSetting(String key, String feature) {
    if (context
        .settings()
        .find(key)
        .filter(value -> !value.matches("(?i)\\s*(false)?\\s*"))
        .isPresent()) {
      throw ErrorCode.NOT_SUPPORTED.of(feature + " of HBase, as " + key + " asks");
    }
  }

  private SkepException failure(String action, Exception cause) {
    String reason =
        cause instanceof Lifecycle.Refusal ? cause.getMessage() : Cluster.describe(cause);
    return HBaseErrors.HBASE_FAILED
        .of(action, name, cluster, String.valueOf(reason))
        .causedBy(cause);
  }

  private SkepException invalid(String reason) {
    return HBaseErrors.INVALID_HBASE_TABLE.of(requireNonNull(layout.table()), reason);
  }
}
