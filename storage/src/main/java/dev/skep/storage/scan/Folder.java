package dev.skep.storage.scan;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.storage.bucket.Buckets;
import dev.skep.storage.format.Conversions;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The folder of a partition, or of a table that has none. */
record Folder(Storage storage, List<@Nullable Object> partitionValues, Decoding decoding) {
  private static final Pattern TRANSACTIONAL =
      Pattern.compile("(^|/)(base_\\d+|(delete_)?delta_\\d+_\\d+)(_v?\\d+)*/");

  static List<Folder> all(ScanSpec spec, StorageContext context) {
    Table table = spec.table();
    if (table.isSet("transactional")) {
      throw ErrorCode.NOT_SUPPORTED.of("transactional tables, such as " + table.name());
    }
    if (!table.isPartitioned()) {
      return List.of(
          new Folder(table.storage(), List.of(), Decoding.of(spec, Layout.of(table), context)));
    }
    List<UnaryOperator<@Nullable Object>> parsers =
        table.partitionColumns().stream()
            .map(column -> Conversions.between(PrimitiveType.STRING, column.type(), context))
            .toList();
    Map<Layout, Decoding> decodings = new HashMap<>();
    List<Folder> folders = new ArrayList<>();
    for (Partition partition : spec.partitions()) {
      List<@Nullable Object> values = new ArrayList<>();
      for (String text : partition.values()) {
        values.add(parsers.get(values.size()).apply(Bytes.of(text)));
      }
      Decoding decoding =
          decodings.computeIfAbsent(
              Layout.of(table, partition), layout -> Decoding.of(spec, layout, context));
      folders.add(new Folder(partition.storage(), values, decoding));
    }
    return folders;
  }

  boolean isRemote() {
    return Location.parse(storage.location()).isRemote();
  }

  /** The files that may hold wanted rows. */
  List<FileStatus> files(ScanSpec spec, StorageContext context) {
    Location location = Location.parse(storage.location());
    List<FileStatus> files =
        DataFileErrors.reading(location, () -> context.files().dataFiles(location));
    for (FileStatus file : files) {
      String path = location.relativize(file.location());
      if (path.indexOf('/') >= 0 && TRANSACTIONAL.matcher(path).find()) {
        throw ErrorCode.NOT_SUPPORTED.of(
            "the files of a transactional table, such as " + file.location());
      }
    }
    return files.stream()
        .filter(file -> file.size() > 0 && decoding.format().holdsRows(file))
        .filter(file -> !spec.skippedFiles().contains(file.location()))
        .filter(
            file ->
                !(spec.sample() instanceof ScanSample.Bucket sample)
                    || mayHold(file, sample, spec.table()))
        .toList();
  }

  private boolean mayHold(FileStatus file, ScanSample.Bucket sample, Table table) {
    Bucketing bucketing = storage.bucketing();
    OptionalInt bucket = Buckets.ofFile(file.name());
    if (!bucketing.isBucketed()
        || !bucketing.equals(table.storage().bucketing())
        || bucket.isEmpty()) {
      return true;
    }
    int common = Math.min(bucketing.count(), sample.count());
    boolean divides = Math.max(bucketing.count(), sample.count()) % common == 0;
    return !divides || bucket.getAsInt() % common == (sample.number() - 1) % common;
  }
}
