package dev.skep.storage.format;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Finds the format for a layout. */
public final class FileFormats {
  private static final ErrorCode WRONG_FILE_FORMAT =
      ErrorCode.semantic(
          "WRONG_FILE_FORMAT",
          "Unable to load data to destination table. The file %s does not match the table's format: %s");

  private static final List<FormatProvider> PROVIDERS =
      ImmutableList.copyOf(
          ServiceLoader.load(FormatProvider.class, FileFormats.class.getClassLoader()));

  private FileFormats() {}

  static Map<String, StorageFormat> byName() {
    Map<String, StorageFormat> formats = new TreeMap<>();
    PROVIDERS.forEach(provider -> formats.putAll(provider.names()));
    return formats;
  }

  /** Whether files with these class names can be read and written. */
  public static boolean isSupported(StorageFormat format) {
    return provider(format).isPresent();
  }

  /** See {@link FormatProvider#isSelfContained}. */
  public static boolean isSelfContained(StorageFormat format) {
    return provider(format).filter(provider -> provider.isSelfContained(format)).isPresent();
  }

  public static FileFormat bind(Layout layout, StorageContext context) {
    StorageFormat format = layout.format();
    return provider(format)
        .orElseThrow(
            () ->
                ErrorCode.NOT_SUPPORTED.of(
                    "the SerDe "
                        + format.serde()
                        + " over "
                        + format.inputFormat()
                        + " and "
                        + format.outputFormat()))
        .bind(layout, context);
  }

  /**
   * The table's stored columns: those that its SerDe defines, if it does, else the declared ones.
   */
  public static List<TableColumn> columns(Table table, StorageContext context) {
    if (table.isView() || !isSupported(table.storage().format())) {
      return table.columns();
    }
    return bind(Layout.of(table), context)
        .definedColumns()
        .map(defined -> defined.stream().map(column -> commented(column, table)).toList())
        .orElse(table.columns());
  }

  /** The columns that a file of this format declares. */
  public static List<TableColumn> columnsOf(
      FileStatus file, StorageFormat format, StorageContext context) {
    FileFormat files = bind(new Layout(null, format, List.of(), Map.of()), context);
    return DataFileErrors.reading(file.location(), () -> files.columnsOf(file));
  }

  private static TableColumn commented(TableColumn defined, Table table) {
    return defined.comment() != null
        ? defined
        : defined.withComment(table.column(defined.name()).map(TableColumn::comment).orElse(null));
  }

  /** Fails, naming the file, if {@code LOAD DATA} must refuse one of these. */
  public static void checkLoad(Layout layout, List<FileStatus> files, StorageContext context) {
    FileFormat format = bind(layout, context);
    for (FileStatus file : files) {
      try {
        if (file.size() > 0 && format.holdsRows(file)) {
          format.checkLoad(file);
        }
      } catch (IOException e) {
        throw WRONG_FILE_FORMAT
            .of(file.location(), requireNonNullElse(e.getMessage(), "it is cut short"))
            .causedBy(e);
      }
    }
  }

  private static Optional<FormatProvider> provider(StorageFormat format) {
    return PROVIDERS.stream().filter(provider -> provider.handles(format)).findFirst();
  }
}
