package dev.skep.format.parquet;

import dev.skep.core.setting.Setting;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Optional;

/** The settings that decide how Parquet is read and written. */
public final class ParquetSettings {
  public static final Setting<Boolean> SKIP_CONVERSION =
      Setting.ofBoolean("hive.parquet.timestamp.skip.conversion", true)
          .doc(
              "Whether INT96 timestamps that parquet-java did not write, such as Impala's, are read without a change of zone.");

  public static final Setting<Boolean> READ_LEGACY_ZONE =
      Setting.ofBoolean("hive.parquet.timestamp.legacy.conversion.enabled", true)
          .doc(
              "Whether a Parquet file that names no zone was written by the zone rules of Hive before 3.1.");

  public static final Setting<Boolean> WRITE_LEGACY_ZONE =
      Setting.ofBoolean("hive.parquet.timestamp.write.legacy.conversion.enabled", false)
          .doc("Whether to write Parquet timestamps by the zone rules of Hive before 3.1.");

  public static final Setting<Boolean> READ_PROLEPTIC =
      Setting.ofBoolean("hive.parquet.date.proleptic.gregorian.default", false)
          .doc("Whether dates before 1582 are Gregorian in a Parquet file that names no calendar.");

  public static final Setting<Boolean> WRITE_PROLEPTIC =
      Setting.ofBoolean("hive.parquet.date.proleptic.gregorian", false)
          .doc("Whether to write Parquet dates before 1582 as Gregorian, not Julian.");

  public static final Setting<Boolean> WRITE_INT64_TIMESTAMP =
      Setting.ofBoolean("hive.parquet.write.int64.timestamp", false)
          .doc("Whether to write Parquet timestamps as INT64, not INT96.");

  public static final Setting<TimeUnit> TIME_UNIT =
      Setting.ofEnum("hive.parquet.timestamp.time.unit", TimeUnit.MICROS)
          .doc("The unit of INT64 timestamps: millis, micros or nanos.");

  public static final Setting<String> INFER_BINARY_AS =
      Setting.ofString("hive.parquet.infer.binary.as", "binary")
          .requiring(
              name -> name.equalsIgnoreCase("binary") || name.equalsIgnoreCase("string"),
              "binary or string")
          .doc("The type that CREATE TABLE LIKE FILE gives to Parquet's plain byte arrays.");

  /** The unit of an INT64 timestamp. */
  public enum TimeUnit {
    MILLIS(1000),
    MICROS(1_000_000),
    NANOS(1_000_000_000);

    private final int perSecond;

    TimeUnit(int perSecond) {
      this.perSecond = perSecond;
    }

    int perSecond() {
      return perSecond;
    }

    int nanos() {
      return NANOS.perSecond / perSecond;
    }
  }

  /** The key under which a file tells its calendar. */
  static final String PROLEPTIC_KEY = "writer.date.proleptic";

  private ParquetSettings() {}

  /** An option of the library's, which a table property or else a setting gives. */
  static Optional<String> option(String key, Layout layout, StorageContext context) {
    return layout.property(key).or(() -> context.settings().find(key));
  }
}
