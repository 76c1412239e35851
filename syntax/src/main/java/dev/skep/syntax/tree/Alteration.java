package dev.skep.syntax.tree;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an ALTER TABLE or ALTER VIEW changes. */
public sealed interface Alteration {
  /** {@code RENAME TO name}. */
  record Rename(TableName to) implements Alteration {}

  /** {@code SET OWNER}. */
  record SetOwner(Principal owner) implements Alteration {}

  /** {@code SET TBLPROPERTIES}. */
  record SetProperties(Map<String, String> properties) implements Alteration {}

  /** {@code UNSET TBLPROPERTIES}. */
  record UnsetProperties(List<Text> keys, boolean ifExists) implements Alteration {}

  /** {@code ADD COLUMNS}, or {@code REPLACE COLUMNS}. */
  record AddColumns(List<ColumnDefinition> columns, boolean replace, boolean cascade)
      implements Alteration {}

  /** {@code CHANGE [COLUMN] name definition [FIRST | AFTER column]}. */
  record ChangeColumn(
      Identifier name,
      ColumnDefinition definition,
      List<ConstraintDefinition> constraints,
      boolean first,
      @Nullable Identifier after,
      boolean cascade)
      implements Alteration {}

  /** {@code UPDATE COLUMNS}: stores the columns that the SerDe reports. */
  record UpdateColumns(boolean cascade) implements Alteration {}

  /** {@code PARTITION COLUMN (name type)}. */
  record ChangePartitionColumn(ColumnDefinition definition) implements Alteration {}

  /** {@code ADD CONSTRAINT}. */
  record AddConstraint(ConstraintDefinition constraint) implements Alteration {}

  /** {@code DROP CONSTRAINT}. */
  record DropConstraint(Identifier name) implements Alteration {}

  /** {@code SET LOCATION}. */
  record SetLocation(Text location) implements Alteration {}

  /** {@code SET FILEFORMAT}. */
  record SetFileFormat(StoredAs format) implements Alteration {}

  /** {@code SET SERDE 'class' [WITH SERDEPROPERTIES …]}, or {@code SET SERDEPROPERTIES}. */
  record SetSerDe(@Nullable Text className, Map<String, String> properties) implements Alteration {}

  /** {@code UNSET SERDEPROPERTIES}. */
  record UnsetSerDeProperties(List<Text> keys) implements Alteration {}

  /** {@code CLUSTERED BY …}, or {@code NOT CLUSTERED} when there is no clause. */
  record SetBuckets(@Nullable BucketClause buckets) implements Alteration {}

  /** {@code INTO count BUCKETS}. */
  record SetBucketCount(int count) implements Alteration {}

  /** {@code NOT SORTED}. */
  record NotSorted() implements Alteration {}

  /** {@code SKEWED BY …}, or {@code NOT SKEWED} when there is no clause. */
  record SetSkew(@Nullable SkewClause skew) implements Alteration {}

  /** {@code NOT STORED AS DIRECTORIES}. */
  record NotStoredAsDirectories() implements Alteration {}

  /** {@code SET SKEWED LOCATION (values = 'path', …)}. */
  record SetSkewedLocations(Map<List<String>, Text> locations) implements Alteration {}

  /** {@code ENABLE} or {@code DISABLE} of {@code NO_DROP [CASCADE]} or {@code OFFLINE}. */
  record Protect(Mode mode, boolean enable) implements Alteration {
    /** What is forbidden. */
    public enum Mode {
      NO_DROP,
      NO_DROP_CASCADE,
      OFFLINE
    }
  }

  /** {@code TOUCH [PARTITION …]}. */
  record Touch(List<PartitionSpec> partitions) implements Alteration {}

  /** {@code UPDATE STATISTICS [FOR COLUMN column] SET (…)}. */
  record UpdateStatistics(@Nullable Identifier column, Map<String, String> values)
      implements Alteration {}

  /** {@code ADD [IF NOT EXISTS] PARTITION (…) [LOCATION '…'] …}. */
  record AddPartitions(List<Addition> partitions, boolean ifNotExists) implements Alteration {
    /** One new partition. */
    public record Addition(PartitionSpec spec, @Nullable Text location) {}
  }

  /** {@code DROP [IF EXISTS] PARTITION (…), … [IGNORE PROTECTION] [PURGE]}. */
  record DropPartitions(
      List<PartitionSpec> partitions, boolean ifExists, boolean ignoreProtection, boolean purge)
      implements Alteration {}

  /** {@code RENAME TO PARTITION (…)}. */
  record RenamePartition(PartitionSpec to) implements Alteration {}

  /** {@code EXCHANGE PARTITION (…) WITH TABLE source}: moves partitions out of the source. */
  record ExchangePartitions(PartitionSpec spec, TableName source) implements Alteration {}
}
