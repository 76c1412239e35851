package dev.skep.format.records;

import dev.skep.catalog.StorageFormat;
import dev.skep.core.error.ErrorCode;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/**
 * The kinds of file that hold records, by the simple names of the classes that read and write them.
 */
enum Container {
  TEXT(
      Set.of(
          "TextInputFormat",
          "DeprecatedLzoTextInputFormat",
          "LzoTextInputFormat",
          "CombineTextInputFormat"),
      Set.of("HiveIgnoreKeyTextOutputFormat", "IgnoreKeyTextOutputFormat", "TextOutputFormat")),
  SYMLINKS(Set.of("SymlinkTextInputFormat"), Set.of()),
  SEQUENCE_FILE(
      Set.of("SequenceFileInputFormat"),
      Set.of("HiveSequenceFileOutputFormat", "SequenceFileOutputFormat")),
  RCFILE(Set.of("RCFileInputFormat"), Set.of("RCFileOutputFormat"));

  private final Set<String> inputFormats;
  private final Set<String> outputFormats;

  Container(Set<String> inputFormats, Set<String> outputFormats) {
    this.inputFormats = inputFormats;
    this.outputFormats = outputFormats;
  }

  static Optional<Container> readBy(String inputFormat) {
    return Arrays.stream(values())
        .filter(container -> container.inputFormats.contains(simpleName(inputFormat)))
        .findFirst();
  }

  /**
   * Fails unless the output format writes this container, which is the one that the table reads.
   */
  void checkWrittenBy(StorageFormat format) {
    if (!outputFormats.contains(simpleName(format.outputFormat()))) {
      throw ErrorCode.NOT_SUPPORTED.of(
          "writing with " + format.outputFormat() + " what " + format.inputFormat() + " reads");
    }
  }

  /** Empty for a user's own class, which may have any name and do anything. */
  private static String simpleName(String className) {
    boolean known =
        className.startsWith("org.apache.hadoop.") || className.startsWith("com.hadoop.");
    return known ? className.substring(className.lastIndexOf('.') + 1) : "";
  }
}
