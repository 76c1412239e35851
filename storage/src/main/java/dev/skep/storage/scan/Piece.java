package dev.skep.storage.scan;

import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Parallel;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

/** A file, or a range of one, with the folder that says how to read it. */
record Piece(Folder folder, FileSplit range) {
  /** The pieces of all the items, in order. Items on another machine are asked side by side. */
  static <T> List<Piece> fromEach(
      List<T> items, Predicate<T> isRemote, Parallel.Question<T, List<Piece>> pieces) {
    try {
      return Parallel.map(items, items.stream().anyMatch(isRemote), pieces).stream()
          .flatMap(List::stream)
          .toList();
    } catch (IOException e) {
      throw FileErrors.of(e);
    }
  }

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
