package dev.skep.session.upkeep;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Setting;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.HadoopArchive;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * {@code ARCHIVE} and {@code UNARCHIVE}. As in Hive, the partitions that start with the given
 * values are packed into {@code data.har} in the folder that those values name, and point into it.
 */
public final class Archiving {
  static final Setting<Boolean> ENABLED =
      Setting.ofBoolean("hive.archive.enabled", false)
          .doc("Whether partitions may be archived and unarchived.");

  private static final ErrorCode ARCHIVING_DISABLED =
      ErrorCode.semantic(
          "ARCHIVING_DISABLED",
          10107,
          "Archiving methods are currently disabled. To use them, SET hive.archive.enabled=true");
  private static final ErrorCode CANNOT_ARCHIVE =
      ErrorCode.semantic("CANNOT_ARCHIVE", "Cannot archive or unarchive %s: %s");

  private static final String ARCHIVE_NAME = "data.har";

  private final StatementContext context;
  private final FileSystem files;
  private final Table table;
  private final PartitionSpec spec;
  private final List<String> values;

  private Archiving(
      dev.skep.syntax.tree.TableName name, List<PartitionSpec> specs, StatementContext context) {
    if (!context.settings().get(ENABLED)) {
      throw ARCHIVING_DISABLED.of();
    }
    this.context = context;
    files = context.warehouse().files();
    table = Targets.table(name, "ARCHIVE", context);
    if (specs.size() != 1 || !table.ownsFiles()) {
      throw CANNOT_ARCHIVE.of(
          table.name(),
          table.ownsFiles() ? "name exactly one PARTITION" : "it is not a managed table");
    }
    spec = specs.getFirst();
    values = PartitionSpecs.of(table, context).leading(spec);
  }

  public static void run(StorageStatement.Archive statement, StatementContext context)
      throws IOException {
    new Archiving(statement.table(), statement.partitions(), context).archive();
  }

  public static void run(StorageStatement.Unarchive statement, StatementContext context)
      throws IOException {
    new Archiving(statement.table(), statement.partitions(), context).unarchive();
  }

  private void archive() throws IOException {
    try (Transaction transaction = begin()) {
      List<Partition> partitions = Targets.partitions(table, spec, context);
      for (Partition partition : partitions) {
        if (partition.isArchived()) {
          throw refusal(partition, "it is already archived");
        }
      }
      boolean single = values.size() == table.partitionColumns().size();
      Location folder =
          single
              ? locationOf(partitions.getFirst())
              : Location.parse(table.storage().location()).child(table.partitionName(values));
      Location archive = folder.child(ARCHIVE_NAME);
      Location staged = transaction.files().stage(folder);
      List<String> subfolders = new ArrayList<>();
      Map<String, FileStatus> contents = new LinkedHashMap<>();
      for (Partition partition : partitions) {
        Location original = locationOf(partition);
        if (!folder.contains(original)) {
          throw refusal(partition, "it has a custom location");
        }
        subfolders.add(folder.relativize(original));
        files
            .dataFiles(original)
            .forEach(file -> contents.put(folder.relativize(file.location()), file));
        if (!single && !transaction.table(table).removeFolder(partition)) {
          throw refusal(partition, "others use its folder");
        }
        transaction.change(
            new CatalogChange.PutPartition(
                table.name(),
                partition
                    .withLocation(
                        HadoopArchive.rootOf(archive).child(subfolders.getLast()).toString())
                    .withProperty(Partition.IS_ARCHIVED, "true")
                    .withProperty(Partition.ARCHIVING_LEVEL, Integer.toString(values.size()))
                    .withProperty(Partition.ORIGINAL_LOCATION, original.toString())));
      }
      HadoopArchive.write(
          files, staged.child(ARCHIVE_NAME), subfolders, contents, context.environment().user());
      if (single) {
        transaction.files().replaceContents(staged, folder, Disposal.TRASH);
      } else {
        transaction.files().place(staged.child(ARCHIVE_NAME), archive);
      }
      transaction.commit();
    }
  }

  private void unarchive() throws IOException {
    try (Transaction transaction = begin()) {
      List<Partition> archived =
          Targets.partitions(table, spec, context).stream().filter(Partition::isArchived).toList();
      if (archived.isEmpty()) {
        throw CANNOT_ARCHIVE.of(
            table.name() + "/" + table.partitionName(values), "it is not archived");
      }
      transaction
          .files()
          .remove(HadoopArchive.holding(locationOf(archived.getFirst())), Disposal.TRASH);
      for (Partition partition : archived) {
        Map<String, String> properties = new LinkedHashMap<>(partition.properties());
        String level = properties.remove(Partition.ARCHIVING_LEVEL);
        String original = properties.remove(Partition.ORIGINAL_LOCATION);
        properties.remove(Partition.IS_ARCHIVED);
        if (original == null || !Integer.toString(values.size()).equals(level)) {
          throw refusal(partition, "it was archived by its first " + level + " partition columns");
        }
        Location folder = Location.parse(original);
        Location staged = transaction.files().stage(folder);
        files.copy(locationOf(partition), staged);
        transaction.files().addFiles(staged, folder);
        transaction.change(
            new CatalogChange.PutPartition(
                table.name(), partition.withLocation(original).withProperties(properties)));
      }
      transaction.commit();
    }
  }

  private Transaction begin() {
    return context.warehouse().begin(new Access().read(table).overwrite(table, values));
  }

  private SkepException refusal(Partition partition, String reason) {
    return CANNOT_ARCHIVE.at(
        spec.span(), table.name() + "/" + table.partitionName(partition.values()), reason);
  }

  private static Location locationOf(Partition partition) {
    return Location.parse(partition.storage().location());
  }
}
