package dev.skep.storage.scan;

import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.ParquetColumn;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of a scan that an engine's own Parquet reader reads exactly as ours does. A STRING is
 * any byte array, and so must be read as a blob.
 *
 * @param columns for each {@link ScanField.Stored} field in order, the column of every file
 */
public record ParquetFiles(List<ParquetColumn> columns, List<ParquetFiles.File> files) {
  /** A file on this machine's disk, with the value of each of the table's partition columns. */
  public record File(Path path, List<@Nullable Object> partitionValues) {}

  static Optional<ParquetFiles> of(ScanSpec spec, List<Piece> files, StorageContext context) {
    if (!spec.sample().equals(ScanSample.ALL)
        || spec.fields().stream().anyMatch(ScanField.Virtual.class::isInstance)) {
      return Optional.empty();
    }
    List<Integer> columns =
        spec.fields().stream()
            .flatMap(
                field ->
                    field instanceof ScanField.Stored(int index)
                        ? Stream.of(index)
                        : Stream.empty())
            .toList();
    List<File> found = new ArrayList<>();
    List<ParquetColumn> common = null;
    for (Piece piece : files) {
      Location location = piece.file().location();
      Optional<Path> path = context.files().localPath(location);
      Optional<List<ParquetColumn>> stored =
          path.flatMap(
              _ ->
                  DataFileErrors.reading(
                      location, () -> piece.format().plainParquetColumns(piece.file(), columns)));
      if (stored.isEmpty() || (common != null && !common.equals(stored.get()))) {
        return Optional.empty();
      }
      common = stored.get();
      found.add(new File(path.orElseThrow(), piece.folder().partitionValues()));
    }
    return Optional.ofNullable(common).map(stored -> new ParquetFiles(stored, found));
  }
}
