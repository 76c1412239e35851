package dev.skep.session.upkeep;

import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.schema.HandledTables;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Restoration;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.trash.TrashEntry;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code SHOW TRASH} and {@code UNDROP TABLE}. */
public final class TrashStatements {
  private static final ErrorCode NOT_IN_TRASH =
      ErrorCode.semantic(
          "NOT_IN_TRASH", "The trash holds nothing of %s%s. SHOW TRASH lists what it does hold.");

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private TrashStatements() {}

  public static void show(StatementContext context) throws IOException {
    context.warehouse().recover();
    List<List<String>> rows = new ArrayList<>();
    for (TrashEntry entry : entries(context)) {
      Table table = entry.table();
      Optional<TrashEntry.Item> first = entry.items().stream().findFirst();
      rows.add(
          List.of(
              entry.id(),
              TIME.format(entry.time().atZone(context.timeZone())),
              entry.cause().name().replace('_', ' '),
              table == null ? "" : table.name().toString(),
              Integer.toString(entry.partitions().size()),
              first
                  .map(
                      item ->
                          (entry.items().size() == 1 ? item.original() : item.original().parent())
                              .toString())
                  .orElse(""),
              first.map(item -> item.entryFolder().toString()).orElse("")));
    }
    context.returnText(
        List.of("entry", "time", "cause", "table", "partitions", "was_at", "kept_at"), rows);
  }

  /** Brings back the given entry, or else the table's latest. */
  public static void undrop(StorageStatement.Undrop statement, StatementContext context)
      throws IOException {
    Warehouse warehouse = context.warehouse();
    TableName name = Lookups.name(statement.table(), context);
    Text id = statement.entry();
    try (Transaction transaction = warehouse.begin(new Access().define(name))) {
      TrashEntry entry =
          entries(context).reversed().stream()
              .filter(
                  candidate -> candidate.table() != null && candidate.table().name().equals(name))
              .filter(candidate -> id == null || candidate.id().equals(id.value()))
              .findFirst()
              .orElseThrow(
                  () ->
                      NOT_IN_TRASH.at(
                          statement.table().span(),
                          name,
                          id == null ? "" : " as '" + id.value() + "'"));
      context.guard().ifPresent(guard -> guard.definitions().checkRestoration(entry));
      Restoration.declare(entry, warehouse, transaction);
      HandledTables.undrop(requireNonNull(entry.table()), transaction, context);
      transaction.commit();
      warehouse.trash().clearUpAfterRestoring(entry);
    }
  }

  private static List<TrashEntry> entries(StatementContext context) throws IOException {
    return context.warehouse().trash().entries().stream()
        .filter(entry -> context.guard().map(guard -> guard.tables().owns(entry)).orElse(true))
        .toList();
  }
}
