package dev.skep.session.upkeep;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code MSCK}: compares a table's partitions with its folders, and mends the catalog. */
public final class Repair {
  static final Setting<Boolean> RETENTION =
      Setting.ofBoolean("metastore.msck.repair.enable.partition.retention", false)
          .alsoCalled("msck.repair.enable.partition.retention")
          .doc(
              "Whether `MSCK` drops the partitions that are older than the table's `partition.retention.period`.");

  private static final ErrorCode INVALID_RETENTION =
      ErrorCode.semantic(
          "INVALID_RETENTION",
          "partition.retention.period is '%s', and should be like 7d, 12h, 30m or 10s");
  private static final Pattern PERIOD =
      Pattern.compile("(\\d{1,9})\\s*(|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)");

  private Repair() {}

  public static void run(StorageStatement.Repair statement, StatementContext context)
      throws IOException {
    Warehouse warehouse = context.warehouse();
    Table table = Targets.table(statement.table(), "MSCK", context);
    List<String> report = new ArrayList<>();
    try (Transaction transaction =
        warehouse.begin(
            statement.repair()
                ? new Access().overwrite(table, List.of())
                : new Access().read(table))) {
      if (table.isPartitioned()) {
        compare(statement, table, transaction, report, context);
      }
      if (statement.repair()) {
        transaction.commit();
      }
    }
    context.returnText(List.of("result"), report.stream().map(List::of).toList());
  }

  private static void compare(
      StorageStatement.Repair statement,
      Table table,
      Transaction transaction,
      List<String> report,
      StatementContext context)
      throws IOException {
    Warehouse warehouse = context.warehouse();
    PartitionSpec filter = statement.filter();
    Predicate<Partition> wanted =
        filter == null ? _ -> true : PartitionSpecs.of(table, context).matcher(filter);
    Map<List<String>, Location> registered = new HashMap<>();
    List<Partition> gone = new ArrayList<>();
    List<Partition> expired = new ArrayList<>();
    Instant oldestKept = oldestKept(table, context);
    for (Partition partition : warehouse.catalog().partitions(table.name())) {
      Location folder = Location.parse(partition.storage().location());
      registered.put(partition.values(), folder);
      if (wanted.test(partition) && !warehouse.files().exists(folder)) {
        gone.add(partition);
      } else if (wanted.test(partition) && partition.createdAt().isBefore(oldestKept)) {
        expired.add(partition);
      }
    }
    List<Partition> unknown = new ArrayList<>();
    PartitionFolders.find(table, Set.copyOf(registered.values()), context)
        .forEach(
            (values, folder) -> {
              Location other = registered.get(values);
              if (other != null && other.parent().equals(folder.parent())) {
                throw PartitionFolders.AMBIGUOUS_PARTITION_FOLDER.of(
                    table.partitionName(values), other, folder);
              }
              Partition partition =
                  Partition.of(table, values, warehouse.now()).withLocation(folder.toString());
              if (other == null && wanted.test(partition)) {
                unknown.add(partition);
              }
            });
    unknown.sort(Comparator.comparing(partition -> table.partitionName(partition.values())));
    list(report, "Partitions not in metastore:", table, unknown);
    list(report, "Partitions missing from filesystem:", table, gone);
    list(
        report,
        "Expired partitions (retention period: "
            + table.properties().get("partition.retention.period")
            + ") :",
        table,
        expired);
    if (statement.repair() && statement.add()) {
      for (Partition partition : unknown) {
        transaction.table(table).addPartition(partition);
        report.add("Repair: Added partition to metastore " + nameOf(table, partition));
      }
    }
    if (statement.repair() && statement.drop()) {
      for (Partition partition : Iterables.concat(gone, expired)) {
        transaction.table(table).dropPartition(partition, Disposal.TRASH);
        report.add(
            "Repair: Dropped partition from metastore hive."
                + table.name().database()
                + "."
                + nameOf(table, partition));
      }
    }
  }

  private static Instant oldestKept(Table table, StatementContext context) {
    String period = table.properties().get("partition.retention.period");
    if (period == null || !context.settings().get(RETENTION)) {
      return Instant.MIN;
    }
    Matcher parts = PERIOD.matcher(period.strip().toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw INVALID_RETENTION.of(period);
    }
    ChronoUnit unit =
        switch ((parts.group(2) + "s").charAt(0)) {
          case 'd' -> ChronoUnit.DAYS;
          case 'h' -> ChronoUnit.HOURS;
          case 'm' -> ChronoUnit.MINUTES;
          default -> ChronoUnit.SECONDS;
        };
    return context.warehouse().now().minus(Long.parseLong(parts.group(1)), unit);
  }

  private static void list(
      List<String> report, String heading, Table table, List<Partition> partitions) {
    if (!partitions.isEmpty()) {
      report.add(
          heading
              + partitions.stream()
                  .map(partition -> "\t" + nameOf(table, partition))
                  .collect(joining()));
    }
  }

  private static String nameOf(Table table, Partition partition) {
    return table.name().name() + ":" + table.partitionName(partition.values());
  }
}
