package dev.skep.session.load;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.planner.StrictCheck;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.bucket.Buckets;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.PathResolver;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * {@code LOAD DATA}. It moves files into a table, or copies them if they are {@code LOCAL}. Where
 * files as they are would not make a sound table, it reads and inserts their rows, as Hive 4 does.
 */
public final class LoadData {
  static final Setting<Boolean> CHECK_FORMAT =
      Setting.ofBoolean("hive.fileformat.check", true)
          .doc("Whether `LOAD DATA` refuses a file that does not fit the table.");
  static final Setting<Boolean> REWRITE_BUCKETS =
      Setting.ofBoolean("hive.strict.checks.bucketing", true)
          .doc(
              "Whether `LOAD DATA` into a bucketed table always sorts the rows into buckets, rather than trusting files named like buckets.");

  private static final ErrorCode NOTHING_TO_LOAD =
      ErrorCode.semantic(
          "NOTHING_TO_LOAD", 10027, "Invalid path '%s': No files matching path %s%s");
  private static final ErrorCode LOAD_INTO_SKEWED_FOLDERS =
      ErrorCode.semantic(
          "LOAD_INTO_SKEWED_FOLDERS",
          10195,
          "A stored-as-directories table cannot be used as target for LOAD: %s");

  private final StorageStatement.Load load;
  private final StatementContext context;
  private final Warehouse warehouse;
  private final Table table;

  private LoadData(StorageStatement.Load load, StatementContext context) {
    this.load = load;
    this.context = context;
    warehouse = context.warehouse();
    table = Targets.table(load.table(), "LOAD DATA", context);
  }

  public static void run(StorageStatement.Load load, StatementContext context) throws IOException {
    new LoadData(load, context).run();
  }

  private void run() throws IOException {
    if (table.storage().skew().storedAsDirectories()) {
      throw LOAD_INTO_SKEWED_FOLDERS.at(load.table().span(), table.name());
    }
    PartitionSpec spec = load.partition();
    boolean dynamic =
        table.isPartitioned()
            && (spec == null || spec.entries().stream().anyMatch(entry -> entry.value() == null));
    List<String> values =
        dynamic ? List.of() : Targets.partitionValues(table, spec, load.span(), context);
    PartitionSpecs.of(table, context).checkAllowed(values);
    List<FileStatus> sources = sources();
    if (dynamic || sources.stream().anyMatch(FileStatus::isFolder) || needsBucketing(sources)) {
      new LoadAsInsert(load, table, context).run(sources);
      return;
    }
    Access access =
        load.overwrite()
            ? new Access().overwrite(table, values)
            : new Access().append(table, values);
    try (Transaction transaction = warehouse.begin(access)) {
      if (context.settings().get(CHECK_FORMAT)) {
        FileFormats.checkLoad(layoutOf(values), sources, context.storageContext());
      }
      List<Location> files = sources.stream().map(FileStatus::location).toList();
      if (load.local()) {
        transaction.table(table).copyIn(values, files, load.overwrite());
      } else {
        transaction.table(table).moveIn(values, files, load.overwrite());
      }
      transaction.commit();
    }
  }

  /** A partition that is added to keeps its own format. */
  private Layout layoutOf(List<String> values) {
    return values.isEmpty() || load.overwrite()
        ? Layout.of(table)
        : context
            .catalog()
            .partition(table.name(), values)
            .map(partition -> Layout.of(table, partition))
            .orElse(Layout.of(table));
  }

  /** What the path matches, or what the one folder that it matches holds, hidden files aside. */
  private List<FileStatus> sources() throws IOException {
    String path = load.path().value();
    PathResolver paths = warehouse.paths();
    Location pattern = load.local() ? paths.resolveLocal(path) : paths.resolve(path);
    Optional<FileStatus> exact = warehouse.files().status(pattern);
    List<FileStatus> matches =
        exact.isPresent() ? List.of(exact.get()) : visible(warehouse.files().glob(pattern));
    boolean oneFolder = matches.size() == 1 && matches.getFirst().isFolder();
    List<FileStatus> sources =
        visible(oneFolder ? warehouse.files().list(matches.getFirst().location()) : matches);
    if (sources.isEmpty()) {
      String hint =
          matches.isEmpty()
              ? (load.local() ? "" : paths.hintForMissing(path))
              : ". Names that start with _ or . do not count";
      throw NOTHING_TO_LOAD.at(load.path().span(), path, pattern, hint);
    }
    return sources;
  }

  private static List<FileStatus> visible(List<FileStatus> files) {
    return files.stream().filter(file -> !file.location().isHidden()).toList();
  }

  /** Whether the table has buckets that the files cannot be taken for. */
  private boolean needsBucketing(List<FileStatus> sources) {
    Bucketing bucketing = table.storage().bucketing();
    if (!bucketing.isBucketed()) {
      return false;
    }
    String mode = context.settings().get(StrictCheck.Keys.MODE).strip();
    if (mode.isEmpty()
        ? context.settings().get(REWRITE_BUCKETS)
        : mode.equalsIgnoreCase("strict")) {
      return true;
    }
    long distinctBuckets =
        sources.stream()
            .flatMapToInt(file -> Buckets.ofFile(file.name()).stream())
            .filter(bucket -> bucket < bucketing.count())
            .distinct()
            .count();
    return distinctBuckets < sources.size();
  }
}
