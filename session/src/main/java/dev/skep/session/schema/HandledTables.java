package dev.skep.session.schema;

import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.OutsideChange;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.Location;
import dev.skep.storage.handler.Delivery;
import dev.skep.storage.handler.HandledTable;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.storage.trash.Trash;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What statements do beyond the catalog for a table that is {@code STORED BY} a handler, which Hive
 * calls non-native. The checks and definitions do nothing for any other table.
 */
public final class HandledTables {
  private static final ErrorCode ALTER_NON_NATIVE =
      ErrorCode.semantic(
          "ALTER_NON_NATIVE",
          10134,
          "ALTER TABLE can only change the properties or the owner of, or add columns to, a non-native table: %s");
  private static final ErrorCode PARTLY_WRITTEN =
      ErrorCode.execution(
          "PARTLY_WRITTEN", "%s may have got some of the rows, each of them whole. %s");

  private HandledTables() {}

  static void checkNew(Table table, Definition.CreateTable statement, StatementContext context) {
    if (statement.location() != null) {
      Targets.checkNative(table, "LOCATION", statement.location().span());
    }
    if (table.isPartitioned()) {
      Targets.checkNative(table, "PARTITIONED BY", statement.name().span());
    }
    if (statement.buckets() != null || statement.skew() != null) {
      Targets.checkNative(table, "CLUSTERED BY or SKEWED BY", statement.name().span());
    }
    if (table.temporary()) {
      Targets.checkNative(table, "TEMPORARY", statement.name().span());
    }
    bind(table, context).ifPresent(HandledTable::checkDefinition);
  }

  public static void checkAlteration(Table table, Definition.AlterTable statement) {
    boolean allowed =
        switch (statement.change()) {
          case Alteration.SetProperties _,
              Alteration.UnsetProperties _,
              Alteration.AddColumns _,
              Alteration.SetOwner _,
              Alteration.Protect _,
              Alteration.UpdateStatistics _ ->
              true;
          default -> false;
        };
    if (!allowed && StorageHandlers.isHandled(table)) {
      throw ALTER_NON_NATIVE.at(statement.name().span(), table.name());
    }
  }

  public static void create(Table table, Transaction transaction, StatementContext context) {
    bind(table, context)
        .ifPresent(
            handled ->
                transaction.change(
                    new OutsideChange() {
                      private boolean isNew;

                      @Override
                      public void beforeCommit() {
                        isNew = handled.createOrAdopt();
                        if (!isNew && table.ownsFiles()) {
                          context
                              .notices()
                              .notice(
                                  table.name()
                                      + " takes over a table that exists, and dropping it will delete that. CREATE EXTERNAL TABLE would not");
                        }
                      }

                      @Override
                      public void undo() {
                        if (isNew) {
                          handled.drop(table.createdAt(), Duration.ZERO);
                        }
                      }
                    }));
  }

  /** Declares that the engine which has staged the files is to store their rows. */
  public static void deliver(
      Table table, List<Location> files, Transaction transaction, StatementContext context) {
    List<Runnable> deliveries =
        files.stream()
            .<Runnable>map(file -> new Delivery(Layout.of(table), file, context.storageContext()))
            .toList();
    transaction.change(
        () -> {
          bind(table, context).orElseThrow().checkWritable();
          try {
            context.engine().perform(deliveries, context.engineContext());
          } catch (SkepException e) {
            throw PARTLY_WRITTEN.of(table.name(), String.valueOf(e.getMessage())).causedBy(e);
          }
        });
  }

  /** The rows go last, so that a crash leaves them rather than a table that has lost them. */
  public static void drop(
      Table table, Disposal disposal, Transaction transaction, StatementContext context) {
    if (!table.ownsFiles()) {
      return;
    }
    boolean purges =
        disposal == Disposal.PURGE || table.isSet("auto.purge") || table.isSet("skip.trash");
    Duration kept = Duration.ofDays(purges ? 0 : context.settings().get(Trash.DAYS));
    bind(table, context)
        .ifPresent(
            handled ->
                transaction.change(
                    new OutsideChange() {
                      @Override
                      public void beforeCommit() {
                        handled.checkReachable();
                      }

                      @Override
                      public void afterCommit() {
                        try {
                          handled.drop(table.createdAt(), kept);
                        } catch (SkepException e) {
                          context
                              .notices()
                              .notice(
                                  "Dropped "
                                      + table.name()
                                      + ", but its rows remain. "
                                      + e.getMessage());
                        }
                      }
                    }));
  }

  public static void undrop(Table table, Transaction transaction, StatementContext context) {
    if (table.ownsFiles()) {
      bind(table, context)
          .ifPresent(handled -> transaction.change(() -> handled.restore(table.createdAt())));
    }
  }

  private static Optional<HandledTable> bind(Table table, StatementContext context) {
    return StorageHandlers.isHandled(table)
        ? StorageHandlers.bind(Layout.of(table), context.storageContext())
        : Optional.empty();
  }
}
