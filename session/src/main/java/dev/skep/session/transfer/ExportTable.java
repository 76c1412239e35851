package dev.skep.session.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code EXPORT TABLE}: copies a table's definition and files into a new or empty folder. */
public final class ExportTable {
  private static final ErrorCode EXPORT_TARGET_IN_USE =
      ErrorCode.semantic(
          "EXPORT_TARGET_IN_USE", 10027, "Invalid path '%s': Target is not an empty directory");

  private ExportTable() {}

  public static void run(StorageStatement.Export export, StatementContext context)
      throws IOException {
    Warehouse warehouse = context.warehouse();
    FileSystem files = warehouse.files();
    Table table = Targets.table(export.table(), "EXPORT", context);
    Location target = warehouse.paths().resolve(export.path().value());
    try (Transaction transaction = warehouse.begin(new Access().read(table).export(target))) {
      if (files.exists(target)
          && !(files.isFolder(target)
              && files.dataFiles(target).isEmpty()
              && !files.exists(target.child(ExportMetadata.FILE_NAME)))) {
        throw EXPORT_TARGET_IN_USE.at(export.path().span(), export.path().value());
      }
      ExportMetadata metadata =
          new ExportMetadata(table, partitions(table, export.partition(), context));
      Location staged = transaction.files().stage(target);
      if (!table.isPartitioned()) {
        copyData(
            files,
            Location.parse(table.storage().location()),
            metadata.dataFolder(staged, List.of()));
      }
      for (Partition partition : metadata.partitions()) {
        copyData(
            files,
            Location.parse(partition.storage().location()),
            metadata.dataFolder(staged, partition.values()));
      }
      try (OutputStream out = files.create(staged.child(ExportMetadata.FILE_NAME))) {
        out.write(metadata.toJson().getBytes(UTF_8));
      }
      transaction.files().addFiles(staged, target);
      transaction.commit();
    }
  }

  /** As in Hive, a clause that matches nothing exports the definition alone. */
  private static List<Partition> partitions(
      Table table, @Nullable PartitionSpec spec, StatementContext context) {
    PartitionFilter filter = PartitionSpecs.of(table, context).filter(spec);
    List<Partition> partitions = context.catalog().partitions(table.name(), filter);
    if (spec != null && partitions.isEmpty()) {
      context
          .notices()
          .notice(table.name() + " has no " + spec.span().text() + ", so the export holds no rows");
    }
    return partitions;
  }

  /** Copies the files that hold rows, keeping their subfolders. */
  static void copyData(FileSystem files, Location from, Location to) throws IOException {
    files.createFolder(to);
    for (FileStatus file : files.dataFiles(from)) {
      files.copy(
          file.location(),
          to.child(file.location().equals(from) ? file.name() : from.relativize(file.location())));
    }
  }
}
