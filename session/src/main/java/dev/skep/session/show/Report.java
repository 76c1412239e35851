package dev.skep.session.show;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.skep.session.state.StatementContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The result of a SHOW or DESCRIBE: rows of text under fixed column names. */
final class Report {
  private static final int CELL_WIDTH = 20;

  /** What Hive's command line prints for a cell that a row does not have. */
  private static final String ABSENT = " ";

  private final List<String> columnNames;
  private final List<List<String>> rows = new ArrayList<>();

  Report(String... columnNames) {
    this.columnNames = List.of(columnNames);
  }

  /** A report of one column. */
  static Report of(String columnName, Stream<String> lines) {
    Report report = new Report(columnName);
    lines.forEach(report::add);
    return report;
  }

  static String pad(String cell) {
    return Strings.padEnd(cell, CELL_WIDTH, ' ');
  }

  void add(String... cells) {
    List<String> row = new ArrayList<>(List.of(cells));
    row.addAll(Collections.nCopies(columnNames.size() - cells.length, ABSENT));
    rows.add(row);
  }

  /** Adds cells padded to one width. A cell of several lines continues in further rows. */
  void addPadded(String... cells) {
    List<List<String>> lines =
        Stream.of(cells)
            .map(cell -> Splitter.on('\n').splitToList(cell.replace("\r", "")))
            .toList();
    int height = lines.stream().mapToInt(List::size).max().orElse(0);
    for (int line = 0; line < height; line++) {
      String[] row = new String[cells.length];
      for (int column = 0; column < cells.length; column++) {
        row[column] = pad(Iterables.get(lines.get(column), line, "").replace('\t', ' '));
      }
      add(row);
    }
  }

  /** Adds an empty row and a heading. */
  void addSection(String heading) {
    add("");
    add(heading);
  }

  void send(StatementContext context) {
    context.returnText(columnNames, rows);
  }
}
