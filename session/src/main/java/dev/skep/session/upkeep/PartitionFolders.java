package dev.skep.session.upkeep;

import com.google.common.base.Splitter;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.write.WriteSpec;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the folders below a table's that are named like its partitions. */
public final class PartitionFolders {
  /** What to do about a file or folder that is not named like a partition. */
  public enum Validation {
    THROW,
    SKIP,
    IGNORE
  }

  static final Setting<Validation> VALIDATION =
      Setting.ofEnum("hive.msck.path.validation", Validation.THROW)
          .alsoCalled("metastore.msck.path.validation")
          .doc(
              "Whether `MSCK` fails on a file or folder that is not named like a partition, or passes it over. `ignore` also takes values that are not escaped.");

  private static final ErrorCode INVALID_PARTITION_FOLDER =
      ErrorCode.execution(
          "INVALID_PARTITION_FOLDER",
          "Invalid partition name %s: %s. To pass it over, SET hive.msck.path.validation=skip");
  static final ErrorCode AMBIGUOUS_PARTITION_FOLDER =
      ErrorCode.execution(
          "AMBIGUOUS_PARTITION_FOLDER", "Found two paths for the partition %s: %s and %s");

  private final Table table;
  private final StatementContext context;
  private final Set<Location> known;
  private final Map<List<String>, Location> found = new LinkedHashMap<>();

  private PartitionFolders(Table table, Set<Location> known, StatementContext context) {
    this.table = table;
    this.known = known;
    this.context = context;
  }

  /** The folders, other than the known ones, by the values of the partition that each spells. */
  static Map<List<String>, Location> find(
      Table table, Set<Location> known, StatementContext context) throws IOException {
    PartitionFolders search = new PartitionFolders(table, known, context);
    search.descend(Location.parse(table.storage().location()), List.of());
    return search.found;
  }

  private void descend(Location folder, List<String> values) throws IOException {
    if (values.size() == table.partitionColumns().size()) {
      Location other = found.put(values, folder);
      if (other != null) {
        throw AMBIGUOUS_PARTITION_FOLDER.of(table.partitionName(values), other, folder);
      }
      return;
    }
    TableColumn column = table.partitionColumns().get(values.size());
    // A partition column's own name may start with an underscore.
    List<FileStatus> entries =
        context.warehouse().files().list(folder).stream()
            .filter(entry -> !entry.location().isHidden() || textOf(entry, column).isPresent())
            .toList();
    if (entries.isEmpty() && !values.isEmpty()) {
      invalid(folder, "it holds no folder named " + column.name() + "=…");
    }
    for (FileStatus entry : entries) {
      Optional<String> text = textOf(entry, column);
      if (known.contains(entry.location()) || (text.isEmpty() && entry.name().endsWith(".har"))) {
        continue;
      }
      Optional<String> value = text.flatMap(written -> normalized(written, column));
      if (value.isPresent() && isBadlyEscaped(entry)) {
        invalid(entry.location(), "it has characters that should be written as %XX");
      } else if (value.isPresent()) {
        descend(entry.location(), Stream.concat(values.stream(), value.stream()).toList());
      } else if (text.isPresent()) {
        context
            .notices()
            .notice("Passed over " + entry.location() + ": the value is no " + column.type());
      } else {
        invalid(entry.location(), "a folder named " + column.name() + "=… belongs here");
      }
    }
  }

  private boolean isBadlyEscaped(FileStatus entry) {
    String text = entry.name().replace('=', ' ').replace('%', ' ');
    return !PartitionNames.escape(text).equals(text)
        && context.settings().get(VALIDATION) != Validation.IGNORE;
  }

  private void invalid(Location location, String reason) {
    if (context.settings().get(VALIDATION) == Validation.THROW) {
      throw INVALID_PARTITION_FOLDER.of(location, reason);
    }
  }

  private static Optional<String> textOf(FileStatus entry, TableColumn column) {
    List<String> sides = Splitter.on('=').splitToList(entry.name());
    boolean fits =
        entry.isFolder()
            && sides.size() == 2
            && !sides.getLast().isEmpty()
            && PartitionNames.unescape(sides.getFirst()).equalsIgnoreCase(column.name());
    return fits ? Optional.of(PartitionNames.unescape(sides.getLast())) : Optional.empty();
  }

  /** As in Hive, {@code month=03} is the partition {@code month=3} of a numeric column. */
  private Optional<String> normalized(String text, TableColumn column) {
    if (!column.type().isNumeric()
        || text.equals(context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME))) {
      return Optional.of(text);
    }
    try {
      return Optional.of(
          switch (column.type().kind()) {
            case FLOAT -> Float.toString(Float.parseFloat(text));
            case DOUBLE -> Double.toString(Double.parseDouble(text));
            case DECIMAL -> new BigDecimal(text).stripTrailingZeros().toPlainString();
            default -> Long.toString(Long.parseLong(text));
          });
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }
}
