package dev.skep.session.dfs;

import com.google.common.base.Strings;
import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** {@code -du}, {@code -count} and {@code -df}. */
final class Measuring {
  private static final String UNITS = "KMGTPE";

  private record Totals(long folders, long files, long bytes, long bytesOfCopies) {
    static Totals of(Item item, Invocation call) throws IOException {
      if (!item.isFolder()) {
        long size = item.status().size();
        int copies = item.location().isRemote() ? Attributes.of(item, call).copies() : 1;
        return new Totals(0, 1, size, size * copies);
      }
      Totals sum = new Totals(1, 0, 0, 0);
      for (Item child : call.children(item)) {
        Totals part = of(child, call);
        sum =
            new Totals(
                sum.folders + part.folders,
                sum.files + part.files,
                sum.bytes + part.bytes,
                sum.bytesOfCopies + part.bytesOfCopies);
      }
      return sum;
    }
  }

  private Measuring() {}

  static void diskUsage(Invocation call) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    if (call.has("v")) {
      rows.add(List.of("SIZE", "DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS", "FULL_PATH_NAME"));
    }
    call.forEach(
        call.operandsOrHome(),
        match -> {
          for (Item item :
              match.isFolder() && !call.has("s") ? call.children(match) : List.of(match)) {
            Totals totals = Totals.of(item, call);
            rows.add(
                List.of(
                    call.size(totals.bytes()), call.size(totals.bytesOfCopies()), item.shown()));
          }
        });
    printTable(call, rows, false);
  }

  static void count(Invocation call) throws IOException {
    if (call.has("v")) {
      call.println(
          countLine(
                  call,
                  List.of("QUOTA", "REM_QUOTA", "SPACE_QUOTA", "REM_SPACE_QUOTA"),
                  List.of("DIR_COUNT", "FILE_COUNT", "CONTENT_SIZE"))
              + "PATHNAME");
    }
    call.forEach(
        call.operands(),
        item -> {
          Totals totals = Totals.of(item, call);
          List<String> counts =
              List.of(
                  call.size(totals.folders()),
                  call.size(totals.files()),
                  call.size(totals.bytes()));
          call.println(
              countLine(call, List.of("none", "inf", "none", "inf"), counts) + item.shown());
        });
  }

  static void freeSpace(Invocation call) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Filesystem", "Size", "Used", "Available", "Use%"));
    call.forEach(
        call.operands().isEmpty() ? List.of("/") : call.operands(),
        item -> {
          Location root = item.location().withPath("/");
          call.files().createFolder(root);
          Inode.Space space = call.inode(item).space();
          rows.add(
              List.of(
                  root.scheme() + "://" + (root.authority().isEmpty() ? "/" : root.authority()),
                  call.size(space.total()),
                  call.size(space.used()),
                  call.size(space.available()),
                  Math.round(100.0 * space.used() / space.total()) + "%"));
        });
    printTable(call, rows, true);
  }

  /** A number in powers of 1024, with one decimal unless it is whole. */
  static String readable(long number) {
    if (number < 1024) {
      return Long.toString(number);
    }
    int power = (Long.SIZE - 1 - Long.numberOfLeadingZeros(number)) / 10;
    long unit = 1L << (10 * power);
    String amount =
        number % unit == 0
            ? Long.toString(number / unit)
            : String.format(Locale.ROOT, "%.1f", (double) number / unit);
    return amount.startsWith("1024")
        ? "1.0 " + UNITS.charAt(power)
        : amount + " " + UNITS.charAt(power - 1);
  }

  private static String countLine(Invocation call, List<String> quotas, List<String> counts) {
    return (call.has("q") || call.has("u")
            ? String.format(Locale.ROOT, "%12s %15s %15s %15s ", quotas.toArray())
            : "")
        + (call.has("u") ? "" : String.format(Locale.ROOT, "%12s %12s %18s ", counts.toArray()));
  }

  private static void printTable(Invocation call, List<List<String>> rows, boolean numbersRight)
      throws IOException {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.getFirst().size()];
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length; column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int column = 0; column < widths.length; column++) {
        line.add(
            numbersRight && column > 0
                ? Strings.padStart(row.get(column), widths[column], ' ')
                : Strings.padEnd(
                    row.get(column), column == widths.length - 1 ? 0 : widths[column], ' '));
      }
      call.println(line.toString());
    }
  }
}
