package dev.skep.storage.write;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Table;
import dev.skep.core.hash.HashVersion;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.storage.bucket.Buckets;
import dev.skep.storage.format.Layout;
import java.util.List;
import java.util.Optional;

/**
 * Sends each row to the file whose number is its bucket.
 *
 * @param columns the positions in a batch of the values to hash
 */
public record Distribution(List<Integer> columns, Buckets buckets) {
  public static final Setting<Integer> REDUCE_TASKS =
      Setting.ofInt("mapreduce.job.reduces", -1)
          .alsoCalled("mapred.reduce.tasks")
          .doc(
              "If positive, the number of files among which DISTRIBUTE BY divides the rows of an INSERT.");

  public Distribution {
    columns = List.copyOf(columns);
  }

  /** That of a bucketed table. */
  public static Optional<Distribution> of(Table table) {
    Bucketing bucketing = table.storage().bucketing();
    if (!bucketing.isBucketed()) {
      return Optional.empty();
    }
    List<Integer> columns = positions(bucketing.columns(), Layout.fields(table.columns()));
    return Optional.of(
        new Distribution(
            columns, new Buckets(Buckets.versionOf(table.properties()), bucketing.count())));
  }

  /** That of {@code DISTRIBUTE BY} these columns, if the user has asked for several reducers. */
  public static Optional<Distribution> by(List<Integer> columns, Settings settings) {
    int tasks = settings.get(REDUCE_TASKS);
    return tasks > 1
        ? Optional.of(new Distribution(columns, new Buckets(HashVersion.MURMUR, tasks)))
        : Optional.empty();
  }

  static List<Integer> positions(List<String> names, List<Field> columns) {
    StructType row = new StructType(columns);
    return names.stream()
        .map(name -> row.indexOf(name).orElseThrow(() -> WriteLimits.MISSING_COLUMN.of(name)))
        .toList();
  }
}
