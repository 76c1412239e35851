package dev.skep.storage.scan;

import com.google.common.base.Suppliers;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ParquetColumn;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.Parallel;
import dev.skep.storage.handler.StorageHandlers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A read of a table, over the files, or a handler's slices, that it had when the scan was planned.
 */
public final class TableScan {
  private static final long SMALLEST_SPLIT = 2L << 20;
  private static final long LARGEST_SPLIT = 32L << 20;
  private static final int SPLITS_PER_CORE = 8;

  /** About how much Hive gives to one task, to which a sample of rows applies. */
  private static final long HIVE_TASK_BYTES = 256L << 20;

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
    List<Piece> files = new ArrayList<>();
    List<Folder> folders = Folder.all(spec, context);
    askOfEach(
            folders,
            folders.stream().anyMatch(Folder::isRemote),
            folder ->
                folder.files(spec, context).stream()
                    .map(file -> new Piece(folder, FileSplit.whole(file)))
                    .toList())
        .forEach(files::addAll);
    return new TableScan(spec, context, files, List.of());
  }

  private static <T, R> List<R> askOfEach(
      List<T> items, boolean remote, Parallel.Question<T, R> question) {
    try {
      return Parallel.map(items, remote, question);
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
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
    long estimate = Math.round((double) rows / largest.length() * sampledBytes());
    return spec.sample() instanceof ScanSample.Rows(long limit)
        ? Math.min(limit, estimate)
        : estimate;
  }

  /** The files, if there are any and an engine's own Parquet reader can give the wanted fields. */
  public Optional<ParquetFiles> asPlainParquet() {
    if (!spec.sample().equals(ScanSample.ALL)
        || spec.fields().stream().anyMatch(ScanField.Virtual.class::isInstance)) {
      return Optional.empty();
    }
    List<Integer> columns =
        spec.fields().stream()
            .flatMap(
                field ->
                    field instanceof ScanField.Stored(int index)
                        ? Stream.of(index)
                        : Stream.empty())
            .toList();
    List<ParquetFiles.File> found = new ArrayList<>();
    List<ParquetColumn> common = null;
    for (Piece piece : files) {
      Location location = piece.file().location();
      Optional<Path> path = context.files().localPath(location);
      Optional<List<ParquetColumn>> stored =
          path.flatMap(
              _ ->
                  DataFileErrors.reading(
                      location, () -> piece.format().plainParquetColumns(piece.file(), columns)));
      if (stored.isEmpty() || (common != null && !common.equals(stored.get()))) {
        return Optional.empty();
      }
      common = stored.get();
      found.add(new ParquetFiles.File(path.orElseThrow(), piece.folder().partitionValues()));
    }
    return Optional.ofNullable(common).map(stored -> new ParquetFiles(stored, found));
  }

  private long sampledBytes() {
    long total = files.stream().mapToLong(Piece::length).sum();
    return switch (spec.sample()) {
      case ScanSample.Percent(double percent) -> Math.max(1, (long) (total * percent / 100));
      case ScanSample.Size(long bytes) -> Math.min(total, Math.max(1, bytes));
      case ScanSample.All _,
          ScanSample.Bucket _,
          ScanSample.Rows _,
          ScanSample.RowOfEachPartition _ ->
          total;
    };
  }

  private List<ScanSplit> split() {
    if (!slices.isEmpty()) {
      return spec.sample() instanceof ScanSample.Rows(long rows)
          ? List.of(new FirstRows.Split(List.copyOf(slices), spec.types(), rows))
          : List.copyOf(slices);
    }
    long remaining = sampledBytes();
    long target =
        Math.clamp(
            remaining / SPLITS_PER_CORE / Runtime.getRuntime().availableProcessors(),
            SMALLEST_SPLIT,
            LARGEST_SPLIT);
    List<Piece> wanted = new ArrayList<>();
    for (int index = 0; index < files.size() && remaining > 0; index++) {
      wanted.add(new Piece(files.get(index).folder(), files.get(index).range().prefix(remaining)));
      remaining -= files.get(index).length();
    }
    List<Piece> pieces = new ArrayList<>();
    askOfEach(
            wanted,
            wanted.stream().anyMatch(file -> file.file().location().isRemote()),
            file -> file.split(target))
        .forEach(pieces::addAll);
    List<ScanSplit> all = new ArrayList<>();
    ScanSpec fields = spec.forOneSplit();
    for (Piece piece : pieces) {
      all.add(new PieceSplit(fields, piece, all.size(), context));
    }
    return switch (spec.sample()) {
      case ScanSample.Rows(long rows) -> firstRows(pieces, all, rows);
      case ScanSample.RowOfEachPartition _ -> rowOfEachFolder(pieces, all);
      default -> all;
    };
  }

  private List<ScanSplit> rowOfEachFolder(List<Piece> pieces, List<ScanSplit> all) {
    List<ScanSplit> tasks = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= pieces.size(); end++) {
      if (end == pieces.size()
          || !pieces
              .get(end)
              .folder()
              .partitionValues()
              .equals(pieces.get(start).folder().partitionValues())) {
        List<ScanSplit> task = all.subList(start, end);
        tasks.add(new FirstRows.Split(task, spec.types(), 1));
        start = end;
      }
    }
    return tasks;
  }

  private List<ScanSplit> firstRows(List<Piece> pieces, List<ScanSplit> all, long rows) {
    List<ScanSplit> tasks = new ArrayList<>();
    int start = 0;
    long bytes = 0;
    for (int end = 1; end <= pieces.size(); end++) {
      bytes += pieces.get(end - 1).length();
      if (bytes >= HIVE_TASK_BYTES || end == pieces.size()) {
        List<ScanSplit> task = all.subList(start, end);
        tasks.add(new FirstRows.Split(task, spec.types(), rows));
        start = end;
        bytes = 0;
      }
    }
    return tasks;
  }
}
