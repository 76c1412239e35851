package dev.skep.session.transfer;

import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.bucket.Buckets;
import dev.skep.storage.format.Layout;
import java.util.List;

/** Whether an export's files can join a table that exists. */
final class Compatibility {
  static final ErrorCode INCOMPATIBLE_IMPORT =
      ErrorCode.semantic(
          "INCOMPATIBLE_IMPORT",
          10120,
          "The existing table is not compatible with the Export/Import spec. %s");

  private Compatibility() {}

  static void check(Table existing, Table exported) {
    Storage here = existing.storage();
    Storage there = exported.storage();
    same(Layout.fields(existing.columns()), Layout.fields(exported.columns()), "Column Schema");
    same(
        Layout.fields(existing.partitionColumns()),
        Layout.fields(exported.partitionColumns()),
        "Partition Schema");
    same(here.format().inputFormat(), there.format().inputFormat(), "Table inputformat");
    same(writer(here), writer(there), "Table outputformat");
    for (String key : List.of("howl.isd", "howl.osd")) {
      same(
          existing.properties().getOrDefault(key, ""),
          exported.properties().getOrDefault(key, ""),
          "Table parameter " + key);
    }
    same(here.format().serde(), there.format().serde(), "Table Serde class");
    same(delimiter(here), delimiter(there), "Table Serde format");
    same(here.bucketing().columns(), there.bucketing().columns(), "Table bucketing spec");
    same(here.bucketing().count(), there.bucketing().count(), "Table bucketing spec");
    same(here.bucketing().sortedBy(), there.bucketing().sortedBy(), "Table sorting spec");
    if (here.bucketing().isBucketed()) {
      same(
          Buckets.versionOf(existing.properties()),
          Buckets.versionOf(exported.properties()),
          "Table bucketing version");
    }
  }

  /** Hive takes an output format and its own wrapper of that one for the same. */
  private static String writer(Storage storage) {
    return storage.format().outputFormat().replaceFirst("^.*\\.(Hive)?", "");
  }

  private static String delimiter(Storage storage) {
    return storage.serdeProperties().getOrDefault("serialization.format", "1");
  }

  private static void same(Object existing, Object exported, String what) {
    if (!existing.equals(exported)) {
      throw INCOMPATIBLE_IMPORT.of(what + " does not match");
    }
  }
}
