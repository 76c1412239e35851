package dev.skep.syntax.builder;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveParser.AlterIndexContext;
import dev.skep.syntax.grammar.HiveParser.CreateIndexContext;
import dev.skep.syntax.grammar.HiveParser.DropIndexContext;
import dev.skep.syntax.grammar.HiveParser.ExportContext;
import dev.skep.syntax.grammar.HiveParser.ImportTableContext;
import dev.skep.syntax.grammar.HiveParser.LoadContext;
import dev.skep.syntax.grammar.HiveParser.LockContext;
import dev.skep.syntax.grammar.HiveParser.LockTargetContext;
import dev.skep.syntax.grammar.HiveParser.PartitionEntriesContext;
import dev.skep.syntax.grammar.HiveParser.RepairContext;
import dev.skep.syntax.grammar.HiveParser.ShowIndexesContext;
import dev.skep.syntax.grammar.HiveParser.ShowLocksContext;
import dev.skep.syntax.grammar.HiveParser.ShowTrashContext;
import dev.skep.syntax.grammar.HiveParser.StorageStatementContext;
import dev.skep.syntax.grammar.HiveParser.UndropContext;
import dev.skep.syntax.tree.StorageStatement;

/** Builds LOAD, EXPORT, IMPORT, MSCK and the statements on indexes, locks and the trash. */
final class StorageStatements {
  private StorageStatements() {}

  static StorageStatement build(StorageStatementContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case LoadContext load ->
          new StorageStatement.Load(
              span,
              load.LOCAL() != null,
              Leaves.text(load.from),
              load.OVERWRITE() != null,
              Leaves.tableName(load.tableName()),
              PartitionSpecs.optional(load.partitionSpec()),
              Leaves.optionalText(load.inputFormat),
              Leaves.optionalText(load.serDe));
      case ExportContext export when export.FOR() != null ->
          throw ErrorCode.NOT_SUPPORTED.at(span, "EXPORT for replication");
      case ExportContext export ->
          new StorageStatement.Export(
              span,
              Leaves.tableName(export.tableName()),
              PartitionSpecs.optional(export.partitionSpec()),
              Leaves.text(export.text()));
      case ImportTableContext load ->
          new StorageStatement.Import(
              span,
              load.EXTERNAL() != null,
              Leaves.optional(load.tableName(), Leaves::tableName),
              PartitionSpecs.optional(load.partitionSpec()),
              Leaves.text(load.text()),
              Leaves.location(load.location()));
      case RepairContext repair -> repair(span, repair);
      case CreateIndexContext create ->
          new StorageStatement.CreateIndex(
              span,
              Leaves.identifier(create.identifier()),
              Leaves.tableName(create.tableName(0)),
              Leaves.columnList(create.columnList()),
              Leaves.text(create.handler),
              create.DEFERRED() != null,
              Leaves.properties(create.indexProperties),
              Leaves.optional(create.tableName(1), Leaves::tableName),
              Leaves.comment(create.comment()));
      case AlterIndexContext alter when alter.REBUILD() != null ->
          new StorageStatement.RebuildIndex(
              span,
              Leaves.identifier(alter.identifier()),
              Leaves.tableName(alter.tableName()),
              PartitionSpecs.optional(alter.partitionSpec()));
      case AlterIndexContext alter ->
          new StorageStatement.SetIndexProperties(
              span,
              Leaves.identifier(alter.identifier()),
              Leaves.tableName(alter.tableName()),
              Leaves.properties(alter.properties()));
      case DropIndexContext drop ->
          new StorageStatement.DropIndex(
              span,
              Leaves.identifier(drop.identifier()),
              Leaves.tableName(drop.tableName()),
              drop.ifExists() != null);
      case ShowIndexesContext show ->
          new StorageStatement.ShowIndexes(
              span,
              Inspections.tableIn(show.tableName(), show.inDatabase()),
              show.FORMATTED() != null);
      case LockContext lock -> lock(span, lock);
      case ShowLocksContext show ->
          new StorageStatement.ShowLocks(
              span,
              Leaves.optional(show.lockTarget(), StorageStatements::lockTarget),
              show.EXTENDED() != null);
      case ShowTrashContext _ -> new StorageStatement.ShowTrash(span);
      case UndropContext undrop ->
          new StorageStatement.Undrop(
              span, Leaves.tableName(undrop.tableName()), Leaves.optionalText(undrop.text()));
      default -> throw Leaves.unknown(tree);
    };
  }

  private static StorageStatement lock(Span span, LockContext tree) {
    StorageStatement.LockTarget target = lockTarget(tree.lockTarget());
    if (tree.UNLOCK() != null) {
      return new StorageStatement.Unlock(span, target);
    }
    if (tree.SHARED() == null && tree.EXCLUSIVE() == null) {
      throw SyntaxErrors.at(tree, "expected SHARED or EXCLUSIVE at the end");
    }
    return new StorageStatement.Lock(span, target, tree.EXCLUSIVE() != null);
  }

  private static StorageStatement.LockTarget lockTarget(LockTargetContext tree) {
    return new StorageStatement.LockTarget(
        Leaves.optional(tree.identifier(), Leaves::identifier),
        Leaves.optional(tree.tableName(), Leaves::tableName),
        PartitionSpecs.optional(tree.partitionSpec()));
  }

  private static StorageStatement repair(Span span, RepairContext tree) {
    PartitionEntriesContext filter =
        tree.partitionSpec() != null
            ? tree.partitionSpec().partitionEntries()
            : tree.partitionEntries();
    return new StorageStatement.Repair(
        span,
        Leaves.tableName(tree.tableName()),
        tree.REPAIR() != null,
        tree.DROP() == null,
        tree.DROP() != null || tree.SYNC() != null,
        Leaves.optional(filter, PartitionSpecs::filter));
  }
}
