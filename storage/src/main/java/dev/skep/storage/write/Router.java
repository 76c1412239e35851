package dev.skep.storage.write;

import dev.skep.catalog.PartitionNames;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.storage.format.Conversions;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the file of each row, by its dynamic partition, its skewed values and its bucket. */
final class Router {
  private static final String OTHER_VALUES = "HIVE_DEFAULT_LIST_BUCKETING_DIR_NAME";

  /** A file to be written, with the text of its partition's values. */
  record Destination(List<String> values, Location partitionFolder, Location file) {}

  private final WriteSpec spec;
  private final int task;
  private final String suffix;
  private final StorageContext context;
  private final WriteLimits limits;
  private final List<Integer> skewedColumns;
  private final Map<List<@Nullable Object>, Integer> numbersByKey = new HashMap<>();
  private final Map<Location, Integer> numbersByFile = new HashMap<>();
  private final Set<Location> partitionFolders = new HashSet<>();
  private final List<Destination> destinations = new ArrayList<>();
  private final Map<Type, UnaryOperator<@Nullable Object>> printers = new HashMap<>();

  Router(WriteSpec spec, int task, String suffix, StorageContext context) {
    this.spec = spec;
    this.task = task;
    this.suffix = suffix;
    this.context = context;
    this.limits = new WriteLimits(context.settings());
    this.skewedColumns =
        spec.skew().storedAsDirectories()
            ? Distribution.positions(spec.skew().columns(), spec.layout().columns())
            : List.of();
  }

  /** Destinations are numbered from 0 in the order in which rows first need them. */
  Destination destination(int number) {
    return destinations.get(number);
  }

  /** Gives each row the number of its destination. */
  int[] route(Batch batch) {
    int[] numbers = new int[batch.rows()];
    if (spec.dynamicPartitions().isEmpty()
        && skewedColumns.isEmpty()
        && spec.distribution() == null) {
      Arrays.fill(numbers, number(batch, 0, -1, ""));
      return numbers;
    }
    Distribution distribution = spec.distribution();
    int first = spec.layout().columns().size();
    int count = spec.dynamicPartitions().size();
    @Nullable Object[] key = new Object[count + 2];
    List<@Nullable Object> keyView = Arrays.asList(key);
    for (int row = 0; row < numbers.length; row++) {
      int bucket =
          distribution == null
              ? -1
              : distribution.buckets().of(batch, distribution.columns(), row, context.systemZone());
      String skewFolder = skewFolder(batch, row);
      for (int index = 0; index < count; index++) {
        key[index] = batch.column(first + index).get(row);
      }
      key[count] = bucket;
      key[count + 1] = skewFolder;
      Integer number = numbersByKey.get(keyView);
      if (number == null) {
        number = number(batch, row, bucket, skewFolder);
        numbersByKey.put(new ArrayList<>(keyView), number);
      }
      numbers[row] = number;
    }
    return numbers;
  }

  /** Different keys may share a file, as NULL and the empty string do. */
  private int number(Batch batch, int row, int bucket, String skewFolder) {
    List<String> values = new ArrayList<>();
    for (int index = 0; index < spec.dynamicPartitions().size(); index++) {
      Vector column = batch.column(spec.layout().columns().size() + index);
      String text = column.isNull(row) ? "" : PartitionText.of(column.type(), text(column, row));
      values.add(text.isEmpty() ? context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME) : text);
    }
    Location folder = spec.folder().child(PartitionNames.of(spec.dynamicPartitions(), values));
    String name = bucket < 0 ? FileNames.ofTask(task) : FileNames.ofBucket(bucket, task);
    return numbersByFile.computeIfAbsent(
        folder.child(skewFolder + name + suffix),
        file -> {
          partitionFolders.add(folder);
          destinations.add(new Destination(values, folder, file));
          limits.checkPartitions(partitionFolders.size(), spec);
          limits.checkFiles(destinations.size());
          return destinations.size() - 1;
        });
  }

  private String skewFolder(Batch batch, int row) {
    if (skewedColumns.isEmpty()) {
      return "";
    }
    List<String> values =
        skewedColumns.stream().map(column -> text(batch.column(column), row)).toList();
    return spec.skew().values().contains(values)
        ? PartitionNames.of(spec.skew().columns(), values) + "/"
        : (OTHER_VALUES + "/").repeat(values.size());
  }

  private String text(Vector vector, int row) {
    Object text =
        printers
            .computeIfAbsent(
                vector.type(), type -> Conversions.between(type, PrimitiveType.STRING, context))
            .apply(vector.get(row));
    return text == null ? "" : text.toString();
  }
}
