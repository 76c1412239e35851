package dev.skep.format.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** SymlinkTextInputFormat: each line of the table's files is a path or pattern of text files. */
record SymlinkFormat(TextFormat text, StorageContext context) implements FileFormat {
  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return text.definedColumns();
  }

  @Override
  public List<FileSplit> split(FileStatus manifest, long targetBytes) throws IOException {
    List<FileSplit> splits = new ArrayList<>();
    for (FileStatus target : targets(manifest)) {
      splits.addAll(text.split(target, targetBytes));
    }
    return splits;
  }

  @Override
  public BatchReader open(FileSplit split, ReadRequest request) throws IOException {
    return text.open(split, request);
  }

  @Override
  public long estimateRows(FileStatus manifest) throws IOException {
    List<FileStatus> targets = targets(manifest);
    return targets.isEmpty() ? 0 : targets.size() * text.estimateRows(targets.getFirst());
  }

  @Override
  public void checkLoad(FileStatus manifest) throws IOException {
    targets(manifest);
  }

  @Override
  public BatchWriter create(OutputStream output) {
    throw ErrorCode.NOT_SUPPORTED.of("writing rows to a table whose files list other files");
  }

  private List<FileStatus> targets(FileStatus manifest) throws IOException {
    List<String> paths;
    try (InputStream input = context.files().read(manifest)) {
      paths =
          new String(input.readAllBytes(), UTF_8).lines().filter(line -> !line.isBlank()).toList();
    }
    List<FileStatus> targets = new ArrayList<>();
    for (String path : paths) {
      List<FileStatus> matches = context.files().glob(context.paths().apply(path));
      if (matches.isEmpty()) {
        throw new IOException("it lists " + path + ", which does not exist");
      }
      for (FileStatus match : matches) {
        targets.addAll(context.files().dataFiles(match.location()));
      }
    }
    return targets.stream().filter(file -> file.size() > 0 && text.holdsRows(file)).toList();
  }
}
