package dev.skep.storage.scan;

import dev.skep.storage.format.StorageContext;
import java.util.ArrayList;
import java.util.List;

/** Divides what a scan samples into parts that keep every core busy. */
final class Splits {
  private static final long SMALLEST_SPLIT = 2L << 20;
  private static final long LARGEST_SPLIT = 32L << 20;
  private static final int SPLITS_PER_CORE = 8;

  /** About how much Hive gives to one task, to which a sample of rows applies. */
  private static final long HIVE_TASK_BYTES = 256L << 20;

  private Splits() {}

  static List<ScanSplit> ofSlices(ScanSpec spec, List<SliceSplit> slices) {
    return spec.sample() instanceof ScanSample.Rows(long rows)
        ? List.of(new FirstRows.Split(List.copyOf(slices), spec.types(), rows))
        : List.copyOf(slices);
  }

  static List<ScanSplit> ofFiles(ScanSpec spec, List<Piece> files, StorageContext context) {
    ScanSpec fields = spec.forOneSplit();
    List<PieceSplit> splits = new ArrayList<>();
    for (Piece piece : cut(files, sampledBytes(spec.sample(), files))) {
      splits.add(new PieceSplit(fields, piece, splits.size(), context));
    }
    return switch (spec.sample()) {
      case ScanSample.Rows(long rows) -> firstRows(byTask(splits), spec, rows);
      case ScanSample.RowOfEachPartition _ -> firstRows(byPartition(splits), spec, 1);
      case ScanSample.All _, ScanSample.Bucket _, ScanSample.Percent _, ScanSample.Size _ ->
          List.copyOf(splits);
    };
  }

  /** How many of the files' first bytes the sample covers. */
  static long sampledBytes(ScanSample sample, List<Piece> files) {
    long total = files.stream().mapToLong(Piece::length).sum();
    return switch (sample) {
      case ScanSample.Percent(double percent) -> Math.max(1, (long) (total * percent / 100));
      case ScanSample.Size(long bytes) -> Math.min(total, Math.max(1, bytes));
      case ScanSample.All _,
          ScanSample.Bucket _,
          ScanSample.Rows _,
          ScanSample.RowOfEachPartition _ ->
          total;
    };
  }

  private static List<Piece> cut(List<Piece> files, long firstBytes) {
    long target =
        Math.clamp(
            firstBytes / SPLITS_PER_CORE / Runtime.getRuntime().availableProcessors(),
            SMALLEST_SPLIT,
            LARGEST_SPLIT);
    List<Piece> wanted = new ArrayList<>();
    long remaining = firstBytes;
    for (int index = 0; index < files.size() && remaining > 0; index++) {
      Piece file = files.get(index);
      wanted.add(new Piece(file.folder(), file.range().prefix(remaining)));
      remaining -= file.length();
    }
    return Piece.fromEach(
        wanted, file -> file.file().location().isRemote(), file -> file.split(target));
  }

  private static List<List<ScanSplit>> byTask(List<PieceSplit> splits) {
    List<List<ScanSplit>> tasks = new ArrayList<>();
    long room = 0;
    for (PieceSplit split : splits) {
      if (room <= 0) {
        tasks.add(new ArrayList<>());
        room = HIVE_TASK_BYTES;
      }
      tasks.getLast().add(split);
      room -= split.piece().length();
    }
    return tasks;
  }

  private static List<List<ScanSplit>> byPartition(List<PieceSplit> splits) {
    List<List<ScanSplit>> partitions = new ArrayList<>();
    List<?> previous = null;
    for (PieceSplit split : splits) {
      List<?> values = split.piece().folder().partitionValues();
      if (!values.equals(previous)) {
        partitions.add(new ArrayList<>());
        previous = values;
      }
      partitions.getLast().add(split);
    }
    return partitions;
  }

  private static List<ScanSplit> firstRows(List<List<ScanSplit>> runs, ScanSpec spec, long rows) {
    return runs.stream()
        .<ScanSplit>map(run -> new FirstRows.Split(run, spec.types(), rows))
        .toList();
  }
}
