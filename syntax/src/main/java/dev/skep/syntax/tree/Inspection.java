package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A SHOW or DESCRIBE statement. A pattern is the text after LIKE. */
public sealed interface Inspection extends Statement {
  /** How much a DESCRIBE tells. */
  enum Detail {
    PLAIN,
    EXTENDED,
    FORMATTED
  }

  /** {@code SHOW DATABASES}. */
  record ShowDatabases(Span span, @Nullable String pattern) implements Inspection {}

  /**
   * {@code SHOW [EXTENDED] TABLES}, {@code SHOW VIEWS} or {@code SHOW MATERIALIZED VIEWS}.
   *
   * @param tableType the only type to list, by Hive's name for it, such as {@code VIRTUAL_VIEW}
   */
  record ShowTables(
      Span span,
      @Nullable Identifier database,
      @Nullable String pattern,
      @Nullable String tableType,
      boolean extended)
      implements Inspection {}

  /** {@code SHOW TABLE EXTENDED [IN database] LIKE pattern [PARTITION …]}. */
  record ShowTableStatus(
      Span span, @Nullable Identifier database, String pattern, @Nullable PartitionSpec partition)
      implements Inspection {}

  /** {@code SHOW [SORTED] COLUMNS}. */
  record ShowColumns(Span span, TableName table, @Nullable String pattern, boolean sorted)
      implements Inspection {}

  /** {@code SHOW PARTITIONS table [PARTITION …] [WHERE …] [ORDER BY …] [LIMIT n]}. */
  record ShowPartitions(
      Span span,
      TableName table,
      @Nullable PartitionSpec partition,
      @Nullable Expression where,
      Ordering ordering)
      implements Inspection {}

  /** {@code SHOW TBLPROPERTIES table [('key')]}. */
  record ShowProperties(Span span, TableName table, @Nullable String key) implements Inspection {}

  /** {@code SHOW CREATE TABLE}. */
  record ShowCreateTable(Span span, TableName table) implements Inspection {}

  /** {@code SHOW CREATE DATABASE}. */
  record ShowCreateDatabase(Span span, Identifier database) implements Inspection {}

  /** {@code SHOW FUNCTIONS}. */
  record ShowFunctions(Span span, @Nullable String pattern) implements Inspection {}

  /** {@code DESCRIBE DATABASE [EXTENDED]}. */
  record DescribeDatabase(Span span, Identifier database, boolean extended) implements Inspection {}

  /**
   * {@code DESCRIBE [EXTENDED | FORMATTED] name [PARTITION …] [column]}.
   *
   * @param name the dotted name: {@code [db.]table}, which older scripts follow with a column path
   * @param column the column and the steps into it, such as {@code $elem$}; empty for the table
   */
  record DescribeTable(
      Span span,
      Detail detail,
      List<Identifier> name,
      @Nullable PartitionSpec partition,
      List<Identifier> column)
      implements Inspection {}

  /** {@code DESCRIBE FUNCTION [EXTENDED] name}, where the name may be an operator. */
  record DescribeFunction(Span span, Identifier name, boolean extended) implements Inspection {}
}
