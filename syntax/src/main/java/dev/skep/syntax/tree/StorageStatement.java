package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A statement that works on a table's files without running a query. */
public sealed interface StorageStatement extends Statement {
  /** {@code LOAD DATA}; the input format and SerDe are those of its INPUTFORMAT clause. */
  record Load(
      Span span,
      boolean local,
      Text path,
      boolean overwrite,
      TableName table,
      @Nullable PartitionSpec partition,
      @Nullable Text inputFormat,
      @Nullable Text serDe)
      implements StorageStatement {}

  /** {@code EXPORT TABLE table [PARTITION …] TO 'path'}. */
  record Export(Span span, TableName table, @Nullable PartitionSpec partition, Text path)
      implements StorageStatement {}

  /** {@code IMPORT [[EXTERNAL] TABLE table [PARTITION …]] FROM 'path' [LOCATION '…']}. */
  record Import(
      Span span,
      boolean external,
      @Nullable TableName table,
      @Nullable PartitionSpec partition,
      Text path,
      @Nullable Text location)
      implements StorageStatement {}

  /**
   * {@code MSCK [REPAIR] TABLE table [ADD | DROP | SYNC PARTITIONS [filter]]}, or {@code ALTER
   * TABLE … RECOVER PARTITIONS}.
   *
   * @param repair whether the catalog is changed, rather than only compared with the folders
   * @param add whether a repair adds the partitions that have only a folder
   * @param drop whether a repair drops the partitions whose folder is gone
   */
  record Repair(
      Span span,
      TableName table,
      boolean repair,
      boolean add,
      boolean drop,
      @Nullable PartitionSpec filter)
      implements StorageStatement {}

  /** {@code ALTER TABLE … ARCHIVE PARTITION …}. */
  record Archive(Span span, TableName table, List<PartitionSpec> partitions)
      implements StorageStatement {}

  /** {@code ALTER TABLE … UNARCHIVE PARTITION …}. */
  record Unarchive(Span span, TableName table, List<PartitionSpec> partitions)
      implements StorageStatement {}

  /** {@code ALTER TABLE … [PARTITION …] CONCATENATE}. */
  record Concatenate(Span span, TableName table, @Nullable PartitionSpec partition)
      implements StorageStatement {}

  /** {@code CREATE INDEX}. The clauses that say how the index table is stored are dropped. */
  record CreateIndex(
      Span span,
      Identifier name,
      TableName table,
      List<Identifier> columns,
      Text handler,
      boolean deferredRebuild,
      Map<String, String> properties,
      @Nullable TableName indexTable,
      @Nullable String comment)
      implements StorageStatement {}

  /** {@code ALTER INDEX name ON table [PARTITION …] REBUILD}. */
  record RebuildIndex(
      Span span, Identifier name, TableName table, @Nullable PartitionSpec partition)
      implements StorageStatement {}

  /** {@code ALTER INDEX name ON table SET IDXPROPERTIES (…)}. */
  record SetIndexProperties(
      Span span, Identifier name, TableName table, Map<String, String> properties)
      implements StorageStatement {}

  /** {@code DROP INDEX [IF EXISTS] name ON table}. */
  record DropIndex(Span span, Identifier name, TableName table, boolean ifExists)
      implements StorageStatement {}

  /** {@code DATABASE name} or {@code TABLE name [PARTITION …]}; one of the two names is present. */
  record LockTarget(
      @Nullable Identifier database,
      @Nullable TableName table,
      @Nullable PartitionSpec partition) {}

  /** {@code LOCK target SHARED} or {@code EXCLUSIVE}. */
  record Lock(Span span, LockTarget target, boolean exclusive) implements StorageStatement {}

  /** {@code UNLOCK target}. */
  record Unlock(Span span, LockTarget target) implements StorageStatement {}

  /** {@code SHOW LOCKS [target] [EXTENDED]}. */
  record ShowLocks(Span span, @Nullable LockTarget target, boolean extended)
      implements StorageStatement {}

  /** {@code SHOW TRASH}, which Hive does not have. */
  record ShowTrash(Span span) implements StorageStatement {}

  /** {@code UNDROP TABLE table [FROM 'entry of the trash']}, which Hive does not have. */
  record Undrop(Span span, TableName table, @Nullable Text entry) implements StorageStatement {}

  /** {@code SHOW [FORMATTED] INDEXES ON table [IN database]}. */
  record ShowIndexes(Span span, TableName table, boolean formatted) implements StorageStatement {}
}
