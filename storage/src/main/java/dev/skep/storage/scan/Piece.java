package dev.skep.storage.scan;

import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.fs.FileStatus;
import java.util.List;

/** A file, or a range of one, with the folder that says how to read it. */
record Piece(Folder folder, FileSplit range) {
  FileStatus file() {
    return range.file();
  }

  long length() {
    return range.length();
  }

  FileFormat format() {
    return folder.decoding().format();
  }

  /** Cuts a piece that starts where its file does. A format may read the file to know where. */
  List<Piece> split(long targetBytes) {
    List<FileSplit> parts =
        DataFileErrors.reading(file().location(), () -> format().split(file(), targetBytes));
    // The parts of a file that lists others lie in those, and its own length says nothing of them.
    if (!parts.stream().allMatch(part -> part.file().equals(file()))) {
      return parts.stream().map(part -> new Piece(folder, part)).toList();
    }
    return parts.stream()
        .filter(part -> part.start() < length())
        .map(part -> new Piece(folder, part.prefix(length() - part.start())))
        .toList();
  }
}
