package dev.skep.storage.write;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;

/** Hive's guards against a statement that scatters its rows by mistake. */
final class WriteLimits {
  static final ErrorCode MISSING_COLUMN =
      ErrorCode.semantic(
          "MISSING_COLUMN",
          "The table is bucketed or skewed by the column %s, which it no longer has");

  private static final ErrorCode TOO_MANY_PARTITIONS =
      ErrorCode.execution(
          "TOO_MANY_PARTITIONS",
          "The statement writes more than %s dynamic partitions. To allow that, raise hive.exec.max.dynamic.partitions");
  private static final ErrorCode TOO_MANY_FILES =
      ErrorCode.execution(
          "TOO_MANY_FILES",
          "The statement creates more than %s files. To allow that, raise hive.exec.max.created.files");

  private final int maxPartitions;
  private final long maxFiles;

  WriteLimits(Settings settings) {
    maxPartitions = settings.get(WriteSpec.MAX_DYNAMIC_PARTITIONS);
    maxFiles = settings.get(WriteSpec.MAX_CREATED_FILES);
  }

  void checkPartitions(int partitions, WriteSpec spec) {
    if (partitions > maxPartitions && !spec.dynamicPartitions().isEmpty()) {
      throw TOO_MANY_PARTITIONS.of(maxPartitions);
    }
  }

  void checkFiles(long files) {
    if (files > maxFiles) {
      throw TOO_MANY_FILES.of(maxFiles);
    }
  }
}
