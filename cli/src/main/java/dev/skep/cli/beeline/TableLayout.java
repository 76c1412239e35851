package dev.skep.cli.beeline;

import com.google.common.base.Strings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Beeline's table, to the blank, since jobs cut values out of it with awk. */
final class TableLayout implements Layout {
  /** The columns' widths are chosen anew for each run of this many rows. */
  private static final int RUN = 1000;

  private final List<String> names;
  private final Preferences preferences;
  private final PrintWriter out;
  private final List<List<String>> pending = new ArrayList<>();

  // As in Beeline, these keep the widths of the first run.
  private String rule = "";
  private String header = "";
  private long printed;

  TableLayout(List<String> names, Preferences preferences, PrintWriter out) {
    this.names = names;
    this.preferences = preferences;
    this.out = out;
  }

  @Override
  public void row(List<Cell> cells) {
    pending.add(cells.stream().map(Cell::text).toList());
    if (pending.size() == RUN) {
      printPending();
    }
  }

  @Override
  public void end() {
    printPending();
    out.println(rule);
  }

  private void printPending() {
    int[] widths = widths();
    boolean withHeader = preferences.isOn("showHeader");
    if (rule.isEmpty()) {
      String dashes =
          Arrays.stream(widths).mapToObj("-"::repeat).collect(Collectors.joining("-+-"));
      rule = "+-" + cut(dashes) + "-+";
      header = rule + "\n" + line(centred(widths), widths) + "\n" + rule;
      out.println(withHeader ? header : rule);
    }
    int interval = preferences.number("headerInterval");
    for (List<String> cells : pending) {
      if (withHeader && printed > 0 && interval > 0 && printed % interval == 0) {
        out.println(header);
      }
      out.println(line(cells, widths));
      printed++;
    }
    pending.clear();
  }

  private int[] widths() {
    int[] widths = new int[names.size()];
    for (int column = 0; column < widths.length; column++) {
      int widest = names.get(column).length();
      for (List<String> cells : pending) {
        widest = Math.max(widest, cells.get(column).length());
      }
      widths[column] = Math.min(widest + 1, preferences.number("maxColumnWidth"));
    }
    return widths;
  }

  private List<String> centred(int[] widths) {
    List<String> centred = new ArrayList<>();
    for (String name : names) {
      centred.add(" ".repeat(Math.max(0, widths[centred.size()] - name.length()) / 2) + name);
    }
    return centred;
  }

  private String line(List<String> cells, int[] widths) {
    StringJoiner line = new StringJoiner(" | ");
    for (int column = 0; column < widths.length; column++) {
      line.add(Strings.padEnd(cells.get(column), widths[column], ' '));
    }
    return "| " + cut(line.toString()) + " |";
  }

  private String cut(String line) {
    int width = preferences.number("maxWidth") - "|  |".length();
    return preferences.isOn("truncateTable") && width > 0 && line.length() > width
        ? line.substring(0, width)
        : line;
  }
}
