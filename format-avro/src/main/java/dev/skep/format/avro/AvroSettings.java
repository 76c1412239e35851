package dev.skep.format.avro;

import dev.skep.core.setting.Setting;

/** The settings that decide how Avro is read and written. */
public final class AvroSettings {
  public static final Setting<Boolean> SKIP_CONVERSION =
      Setting.ofBoolean("hive.avro.timestamp.skip.conversion", false)
          .doc(
              "Whether timestamps in an Avro file that names no zone are read without a change of zone.");

  public static final Setting<Boolean> READ_LEGACY_ZONE =
      Setting.ofBoolean("hive.avro.timestamp.legacy.conversion.enabled", true)
          .doc(
              "Whether an Avro file that names no zone was written by the zone rules of Hive before 3.1.");

  public static final Setting<Boolean> WRITE_LEGACY_ZONE =
      Setting.ofBoolean("hive.avro.timestamp.write.legacy.conversion.enabled", false)
          .doc("Whether to write Avro timestamps by the zone rules of Hive before 3.1.");

  public static final Setting<Boolean> READ_PROLEPTIC =
      Setting.ofBoolean("hive.avro.proleptic.gregorian.default", false)
          .doc("Whether days before 1582 are Gregorian in an Avro file that names no calendar.");

  public static final Setting<Boolean> WRITE_PROLEPTIC =
      Setting.ofBoolean("hive.avro.proleptic.gregorian", false)
          .doc("Whether to write Avro days before 1582 as Gregorian, not Julian.");

  public static final Setting<Integer> DEFLATE_LEVEL =
      Setting.ofInt("avro.mapred.deflate.level", -1)
          .requiring(level -> level >= -1 && level <= 9, "from -1 to 9")
          .doc("How hard Avro's deflate codec tries, from 1 to 9; -1 is the usual level.");

  private AvroSettings() {}
}
