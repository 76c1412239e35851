package dev.skep.session.query;

import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.InsertTarget;
import dev.skep.planner.plan.Plans;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.schema.HandledTables;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.Location;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.util.List;
import java.util.Optional;

/** A table, or some of its partitions, that rows are added to or that they replace. */
public final class TableTarget implements Target {
  static final Setting<Boolean> INTO_EXTERNAL =
      Setting.ofBoolean("hive.insert.into.external.tables", true)
          .doc("Whether an INSERT may write to an external table.");
  static final Setting<Boolean> NEEDS_ROWS =
      Setting.ofBoolean("hive.error.on.empty.partition", false)
          .doc("Whether an INSERT into dynamic partitions fails when it has no rows.");

  private static final ErrorCode EXTERNAL_TARGET =
      ErrorCode.semantic(
          "EXTERNAL_TARGET",
          10071,
          "Inserting into the external table %s is not allowed. To allow it, SET %s=true");
  private static final ErrorCode NO_PARTITIONS =
      ErrorCode.execution(
          "NO_PARTITIONS",
          "The query has no rows for any partition of %s. To allow that, SET %s=false");

  private final InsertTarget.IntoTable target;
  private final StatementContext context;
  private final Table table;
  private final boolean overwrite;
  private final List<String> staticValues;

  TableTarget(InsertTarget.IntoTable target, StatementContext context) {
    this.target = target;
    this.context = context;
    this.table = target.table();
    this.overwrite = target.destination().overwrite();
    this.staticValues =
        target.staticPartition().stream().map(PartitionSpecs.of(table, context)::value).toList();
  }

  static TableTarget ofInsert(InsertTarget.IntoTable into, StatementContext context) {
    TableTarget target = new TableTarget(into, context);
    context
        .guard()
        .ifPresent(
            guard ->
                guard.tables().checkInsert(target.table, target.staticValues, target.overwrite));
    return target;
  }

  @Override
  public AnalyzedQuery query() {
    return target.query();
  }

  @Override
  public void declare(Access access) {
    if (overwrite) {
      access.overwrite(table, staticValues);
    } else {
      access.append(table, staticValues);
    }
  }

  @Override
  public Optional<Staged> stage(Transaction transaction) {
    if (target.destination().ifNotExists()
        && context.warehouse().catalog().partition(table.name(), staticValues).isPresent()) {
      return Optional.empty();
    }
    if (table.kind() == Table.Kind.EXTERNAL && !context.settings().get(INTO_EXTERNAL)) {
      throw EXTERNAL_TARGET.at(target.destination().span(), table.name(), INTO_EXTERNAL.key());
    }
    TableChanges changes = transaction.table(table);
    changes.checkWritable(isDynamic() ? List.of() : staticValues);
    return Optional.of(stage(changes, transaction));
  }

  Staged stage(TableChanges changes, Transaction transaction) {
    WriteSpec spec = WriteSpec.of(changes.stage(), table, target.dynamicPartitionCount());
    return new Staged(
        spec,
        (result, claims) -> {
          if (StorageHandlers.isHandled(table)) {
            deliver(result, transaction);
          } else if (isDynamic()) {
            if (result.partitions().isEmpty() && context.settings().get(NEEDS_ROWS)) {
              throw NO_PARTITIONS.of(table.name(), NEEDS_ROWS.key());
            }
            result
                .partitions()
                .forEach(
                    written ->
                        publish(
                            changes,
                            Plans.concat(staticValues, written.values()),
                            written.folder(),
                            claims));
          } else {
            publish(changes, staticValues, spec.folder(), claims);
          }
        });
  }

  private void deliver(WriteResult result, Transaction transaction) {
    if (overwrite && context.catalog().table(table.name()).isPresent()) {
      context
          .notices()
          .notice(
              "As in Hive, INSERT OVERWRITE keeps the rows of "
                  + table.name()
                  + " whose keys it does not write");
    }
    List<Location> files =
        result.partitions().stream().flatMap(written -> written.files().stream()).toList();
    HandledTables.deliver(table, files, transaction, context);
  }

  private void publish(
      TableChanges changes, List<String> values, Location folder, Writing.Claims claims) {
    claims.claim(name(values), overwrite);
    String ofNulls = context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME);
    PartitionSpecs.of(table, context)
        .checkNew(values.stream().filter(value -> !value.equals(ofNulls)).toList());
    if (overwrite) {
      changes.overwrite(values, folder);
    } else {
      changes.checkMutable(values);
      changes.append(values, folder);
    }
  }

  private boolean isDynamic() {
    return target.dynamicPartitionCount() > 0;
  }

  private String name(List<String> values) {
    return table.name() + (values.isEmpty() ? "" : "/" + table.partitionName(values));
  }

  @Override
  public String toString() {
    return (overwrite ? "Overwrite " : "Insert into ")
        + name(staticValues)
        + (isDynamic() ? ", dynamic partitions" : "");
  }
}
