package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A statement that creates, changes or drops something in the catalog. */
public sealed interface Definition extends Statement {
  /** {@code CREATE DATABASE}. */
  record CreateDatabase(
      Span span,
      Identifier name,
      boolean ifNotExists,
      @Nullable String comment,
      @Nullable Text location,
      @Nullable Text managedLocation,
      Map<String, String> properties)
      implements Definition {}

  /** {@code ALTER DATABASE … SET}; one of the changes is present. */
  record AlterDatabase(
      Span span,
      Identifier name,
      Map<String, String> properties,
      @Nullable Principal owner,
      @Nullable Text location,
      @Nullable Text managedLocation)
      implements Definition {}

  /** {@code DROP DATABASE}. */
  record DropDatabase(Span span, Identifier name, boolean ifExists, boolean cascade)
      implements Definition {}

  /** {@code USE database}. */
  record Use(Span span, Identifier database) implements Definition {}

  /**
   * {@code CREATE TABLE}, with the clauses that were written.
   *
   * @param like the table or view whose definition is copied
   * @param partitionColumns those of PARTITIONED BY, when they have types
   * @param partitionNames those of PARTITIONED BY, when they name columns of an AS SELECT
   */
  record CreateTable(
      Span span,
      TableName name,
      Set<Modifier> modifiers,
      boolean ifNotExists,
      @Nullable TableName like,
      List<ColumnDefinition> columns,
      List<ConstraintDefinition> constraints,
      @Nullable String comment,
      List<ColumnDefinition> partitionColumns,
      List<Identifier> partitionNames,
      @Nullable BucketClause buckets,
      @Nullable SkewClause skew,
      @Nullable RowFormat rowFormat,
      @Nullable StoredAs storedAs,
      @Nullable Text location,
      Map<String, String> properties)
      implements Definition {
    /** A word between CREATE and TABLE. */
    public enum Modifier {
      TEMPORARY,
      TRANSACTIONAL,
      EXTERNAL,
      MANAGED
    }
  }

  /** {@code CREATE TABLE … LIKE FILE format 'path'}, which takes its columns from a data file. */
  record CreateTableLikeFile(Span span, CreateTable table, Identifier format, Text path)
      implements Definition {}

  /**
   * {@code ALTER TABLE} or {@code ALTER VIEW}.
   *
   * @param partition the PARTITION clause between the name and the change
   */
  record AlterTable(
      Span span, TableName name, boolean view, @Nullable PartitionSpec partition, Alteration change)
      implements Definition {}

  /** {@code DROP TABLE}. */
  record DropTable(Span span, TableName name, boolean ifExists, boolean purge)
      implements Definition {}

  /** {@code TRUNCATE TABLE name [PARTITION …] [COLUMNS (…)] [FORCE]}. */
  record Truncate(
      Span span,
      TableName name,
      @Nullable PartitionSpec partition,
      List<Identifier> columns,
      boolean force)
      implements Definition {}

  /** {@code ANALYZE TABLE … COMPUTE STATISTICS [NOSCAN | FOR COLUMNS [columns]]}. */
  record Analyze(
      Span span,
      TableName name,
      @Nullable PartitionSpec partition,
      boolean noScan,
      boolean forColumns,
      List<Identifier> columns)
      implements Definition {}

  /** {@code CREATE [OR REPLACE] VIEW}. The query's span holds its text. */
  record CreateView(
      Span span,
      TableName name,
      boolean orReplace,
      boolean ifNotExists,
      List<Column> columns,
      @Nullable String comment,
      List<Identifier> partitionedOn,
      Map<String, String> properties,
      Query query)
      implements Definition {
    /** A name that the view gives to a column of its query. */
    public record Column(Identifier name, @Nullable String comment) {}
  }

  /** {@code ALTER VIEW name AS query}. */
  record RedefineView(Span span, TableName name, Query query) implements Definition {}

  /** {@code DROP VIEW}. */
  record DropView(Span span, TableName name, boolean ifExists) implements Definition {}

  /** {@code CREATE TEMPORARY MACRO name(parameters) body}. */
  record CreateMacro(Span span, Identifier name, List<ColumnDefinition> parameters, Expression body)
      implements Definition {}

  /** {@code DROP TEMPORARY MACRO}. */
  record DropMacro(Span span, Identifier name, boolean ifExists) implements Definition {}

  /** {@code CREATE [TEMPORARY] FUNCTION name AS 'class' [USING JAR 'path', …]}. */
  record CreateFunction(
      Span span, Identifier name, boolean temporary, Text className, List<Resource> resources)
      implements Definition {
    /** A file that the function needs. */
    public record Resource(Command.ResourceKind kind, Text path) {}
  }

  /** {@code DROP [TEMPORARY] FUNCTION}. */
  record DropFunction(Span span, Identifier name, boolean temporary, boolean ifExists)
      implements Definition {}

  /** {@code RELOAD FUNCTIONS}. */
  record ReloadFunctions(Span span) implements Definition {}
}
