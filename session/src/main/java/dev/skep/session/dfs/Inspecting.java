package dev.skep.session.dfs;

import dev.skep.session.dfs.Invocation.Side;
import dev.skep.storage.fs.Inode;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code -test}, {@code -stat} and {@code -checksum}. */
final class Inspecting {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);
  private static final Pattern STAT_FIELD = Pattern.compile("%(.)");

  private Inspecting() {}

  /** Prints nothing: the answer is the exit code. */
  static void test(Invocation call) throws IOException {
    if (call.options().flags().size() != 1) {
      throw new UsageException(
          call.options().flags().isEmpty()
              ? "No test flag given"
              : "Only one test flag is allowed");
    }
    if (call.operands().size() > 1) {
      throw new UsageException("Too many arguments: expected 1 but got " + call.operands().size());
    }
    List<Item> items = call.matches(call.operands().getFirst(), Side.DEFAULT);
    boolean passed = !items.isEmpty();
    for (Item item : items) {
      passed &=
          switch (call.options().flags().keySet().iterator().next()) {
            case "d" -> item.isFolder();
            case "f" -> !item.isFolder();
            case "s" -> item.status().size() > 0;
            case "z" -> item.status().size() == 0;
            case "r" -> call.inode(item).permits(AccessMode.READ);
            case "w" -> call.inode(item).permits(AccessMode.WRITE);
            default -> true;
          };
    }
    if (!passed) {
      call.console().fail();
    }
  }

  static void stat(Invocation call) {
    boolean formatted = call.operands().size() > 1 && call.operands().getFirst().contains("%");
    String format = formatted ? call.operands().getFirst() : "%y";
    call.forEach(
        formatted ? call.operandsAfterFirst() : call.operands(),
        item -> {
          Inode.Attributes attributes = Attributes.of(item, call);
          call.println(
              STAT_FIELD
                  .matcher(format)
                  .replaceAll(
                      field ->
                          Matcher.quoteReplacement(statField(field.group(1), item, attributes))));
        });
  }

  /** Only HDFS keeps checksums, and Hadoop says NONE for a local file. */
  static void checksum(Invocation call) {
    call.forEach(
        call.operands(),
        item -> {
          String checksum =
              call.files()
                  .inode(item.file())
                  .checksum()
                  .map(sum -> sum.algorithm() + "\t" + sum.value())
                  .orElse("NONE\t");
          call.println(item.shown() + "\t" + checksum);
        });
  }

  private static String statField(String letter, Item item, Inode.Attributes attributes) {
    Instant modifiedAt = item.status().modifiedAt();
    return switch (letter) {
      case "a" -> Integer.toOctalString(attributes.mode());
      case "A" -> Attributes.letters(attributes.mode());
      case "b" -> Long.toString(item.status().size());
      case "F" -> item.isFolder() ? "directory" : "regular file";
      case "g" -> attributes.group();
      case "n" -> item.status().name();
      case "o" -> Long.toString(attributes.blockSize());
      case "r" -> Integer.toString(attributes.copies());
      case "u" -> attributes.owner();
      case "x" -> TIME.format(attributes.accessedAt());
      case "X" -> Long.toString(attributes.accessedAt().toEpochMilli());
      case "y" -> TIME.format(modifiedAt);
      case "Y" -> Long.toString(modifiedAt.toEpochMilli());
      default -> letter;
    };
  }
}
