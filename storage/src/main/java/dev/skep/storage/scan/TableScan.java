package dev.skep.storage.scan;

import com.google.common.base.Suppliers;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.handler.StorageHandlers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A read of a table, over the files, or a handler's slices, that it had when the scan was planned.
 */
public final class TableScan {
  private final ScanSpec spec;
  private final StorageContext context;
  private final List<Piece> files;
  private final List<SliceSplit> slices;
  private final Supplier<List<ScanSplit>> splits = Suppliers.memoize(this::split);

  private TableScan(
      ScanSpec spec, StorageContext context, List<Piece> files, List<SliceSplit> slices) {
    this.spec = spec;
    this.context = context;
    this.files = files;
    this.slices = slices;
  }

  /** Lists the files, and opens none. */
  public static TableScan plan(ScanSpec spec, StorageContext context) {
    if (StorageHandlers.isHandled(spec.table())) {
      return new TableScan(spec, context, List.of(), SliceSplit.all(spec, context));
    }
    List<Folder> folders = Folder.all(spec, context);
    List<Piece> files =
        Piece.fromEach(
            folders,
            Folder::isRemote,
            folder ->
                folder.files(spec, context).stream()
                    .map(file -> new Piece(folder, FileSplit.whole(file)))
                    .toList());
    return new TableScan(spec, context, files, List.of());
  }

  public ScanSpec spec() {
    return spec;
  }

  /** The files that hold rows, in order. */
  public List<FileStatus> files() {
    return files.stream().map(Piece::file).toList();
  }

  /** About how much there is to read. */
  public long bytes() {
    return files.stream().mapToLong(Piece::length).sum()
        + slices.stream().mapToLong(split -> split.slice().bytes()).sum();
  }

  /** Whether reading a few columns of its files costs much the same as finding all. */
  public boolean readsWholeRows() {
    return slices.isEmpty() && files.stream().allMatch(file -> file.format().readsWholeRows());
  }

  /** The splits in the order of their rows. */
  public List<ScanSplit> splits() {
    return splits.get();
  }

  /** About how many rows the files hold, judging by the largest. */
  public long estimateRows() {
    if (spec.sample() instanceof ScanSample.RowOfEachPartition) {
      return Math.max(1, spec.partitions().size());
    }
    Piece largest = files.stream().max(Comparator.comparingLong(Piece::length)).orElse(null);
    if (largest == null) {
      return slices.stream().mapToLong(split -> split.slice().rows()).sum();
    }
    long rows =
        DataFileErrors.reading(
            largest.file().location(), () -> largest.format().estimateRows(largest.file()));
    long estimate =
        Math.round((double) rows / largest.length() * Splits.sampledBytes(spec.sample(), files));
    return spec.sample() instanceof ScanSample.Rows(long limit)
        ? Math.min(limit, estimate)
        : estimate;
  }

  /** The files, if there are any and an engine's own Parquet reader can give the wanted fields. */
  public Optional<ParquetFiles> asPlainParquet() {
    return ParquetFiles.of(spec, files, context);
  }

  private List<ScanSplit> split() {
    return slices.isEmpty() ? Splits.ofFiles(spec, files, context) : Splits.ofSlices(spec, slices);
  }
}
