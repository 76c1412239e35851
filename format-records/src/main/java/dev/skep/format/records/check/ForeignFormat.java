package dev.skep.format.records.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.skep.format.records.bytes.MalformedDataException;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a file in a text table may be instead of text, told by how it starts. */
enum ForeignFormat {
  SEQUENCE_FILE("SEQ\\x06.[a-z]+\\.", "a SequenceFile or RCFile", true),
  RCFILE("RCF\\x01[\\x00\\x01].*hive\\.io\\.rcfile", "an RCFile", true),
  // A line of text may start with these letters too, but it goes on without such bytes.
  ORC("ORC.{0,40}[\\x00\\x08\\x0E-\\x1A]", "an ORC file", true),
  PARQUET("PAR1[\\x15\\x19]", "a Parquet file", false),
  AVRO("Obj\\x01.*avro\\.(schema|codec)", "an Avro file", false),
  GZIP("\\x1F\\x8B\\x08", "compressed with gzip, but its name does not end in .gz", false),
  BZIP2("BZh[1-9]1AY&SY", "compressed with bzip2, but its name does not end in .bz2", false),
  ZSTANDARD(
      "\\x28\\xB5\\x2F\\xFD",
      "compressed with Zstandard, but its name does not end in .zst",
      false),
  LZOP("\\x89LZO\\x00", "compressed with lzop, but its name does not end in .lzo", false),
  XZ("\\xFD7zXZ\\x00", "compressed with xz, for which Hadoop has no codec", false),
  ZIP("PK\\x03\\x04", "a ZIP archive or a workbook: unpack it, or save it as CSV", false),
  WORKBOOK("\\xD0\\xCF\\x11\\xE0", "a workbook: save it as CSV", false),
  TAR(".{257}ustar[ \\x00]", "a tar archive: unpack it", false);

  private static final int HEAD_LENGTH = 512;

  private final String signature;
  private final String description;
  private final boolean knownToHive;

  ForeignFormat(String signature, String description, boolean knownToHive) {
    this.signature = signature;
    this.description = description;
    this.knownToHive = knownToHive;
  }

  /** The format of a file that starts with these bytes. */
  static Optional<ForeignFormat> of(byte[] head) {
    String start = new String(head, 0, Math.min(head.length, HEAD_LENGTH), ISO_8859_1);
    // Every signature has a byte that text has not, so most files need no pattern compiled.
    if (start.chars().noneMatch(ForeignFormat::isUnusual) && !start.startsWith("BZh")) {
      return Optional.empty();
    }
    for (ForeignFormat format : values()) {
      if (Pattern.compile(format.signature, Pattern.DOTALL).matcher(start).lookingAt()) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  /** Whether Hive's own {@code LOAD DATA} refuses this format for a text table. */
  boolean isKnownToHive() {
    return knownToHive;
  }

  MalformedDataException failure() {
    return new MalformedDataException(
        "the table is stored as text, and the file is " + description);
  }

  private static boolean isUnusual(int character) {
    return character > Byte.MAX_VALUE || (character < ' ' && "\1\2\3\t\n\r".indexOf(character) < 0);
  }
}
