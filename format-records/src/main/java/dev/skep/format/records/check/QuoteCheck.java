package dev.skep.format.records.check;

import dev.skep.core.type.Field;
import dev.skep.format.records.check.CsvLine.Cell;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.CsvSerDe;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.TabularSerDe;
import java.util.List;
import java.util.Optional;

/**
 * Finds quoted CSV that the table's SerDe would split in the wrong places, or read with its quotes.
 */
final class QuoteCheck {
  /** How many lines a quoted value may be found to span. */
  private static final int LONGEST_SPAN = 50;

  private final TabularSerDe serde;
  private final List<Field> columns;
  private final List<Integer> wanted;
  private final Verdicts verdicts;
  private final String separator;

  QuoteCheck(TabularSerDe serde, List<Field> columns, List<Integer> wanted, Verdicts verdicts) {
    this.serde = serde;
    this.columns = columns;
    this.wanted = wanted;
    this.verdicts = verdicts;
    this.separator = serde.separator();
  }

  void run(Sample sample) {
    List<Line> lines = sample.lines();
    // Nothing that writes Hive's own separator quotes its values.
    if (separator.equals("\1") || lines.stream().noneMatch(line -> line.contains('"'))) {
      return;
    }
    for (int index = 0; index < lines.size(); index++) {
      if (lines.get(index).hasOpenQuote()) {
        refuseSpan(lines.subList(index, Math.min(lines.size(), index + LONGEST_SPAN)));
      }
    }
    if (serde instanceof CsvSerDe) {
      return;
    }
    List<Optional<CsvLine>> parsed =
        lines.stream().map(line -> CsvLine.parse(line.text(), separator)).toList();
    for (int index = 0; index < lines.size(); index++) {
      Line line = lines.get(index);
      parsed
          .get(index)
          .filter(csv -> !csv.isOpen())
          .ifPresent(csv -> refuseHarm(line, csv.cells()));
    }
    wanted.forEach(column -> refuseQuotedColumn(lines, parsed, column));
  }

  /** Refuses a row that goes on over the next lines. */
  private void refuseSpan(List<Line> lines) {
    StringBuilder row = new StringBuilder(lines.getFirst().text());
    if (CsvLine.parse(row.toString(), separator).filter(CsvLine::isOpen).isEmpty()) {
      return;
    }
    for (Line next : lines.subList(1, lines.size())) {
      Optional<CsvLine> joined =
          CsvLine.parse(row.append('\n').append(next.text()).toString(), separator);
      if (joined.filter(csv -> !csv.isOpen() && csv.cells().size() == columns.size()).isPresent()) {
        throw verdicts.refuse(
            lines.getFirst().number(),
            "ends within a quoted value, which goes on to line " + next.number(),
            "remove the line breaks within values; or, if they are LF and rows end in CRLF, set"
                + " 'textinputformat.record.delimiter'='\\r\\n' and use "
                + CsvSerDe.clause(separator));
      }
      if (joined.filter(CsvLine::isOpen).isEmpty()) {
        return;
      }
    }
  }

  private void refuseHarm(Line line, List<Cell> cells) {
    int fields = serde.cells(line.bytes()).size();
    // A table may well give a column to each word within quotes, as of a web server's log.
    if (fields == columns.size() && cells.size() != columns.size()) {
      return;
    }
    for (int column = 0; column < Math.min(cells.size(), columns.size()); column++) {
      Cell cell = cells.get(column);
      if (!cell.isQuoted()) {
        continue;
      }
      String value = Literals.excerpt('"' + cell.text() + '"');
      if (fields != cells.size() && cell.text().contains(separator)) {
        throw verdicts.refuse(
            line.number(),
            "is quoted CSV, and " + value + " would be split at " + Literals.quote(separator),
            remedy());
      }
      if (wanted.contains(column) && cell.text().contains("\"\"")) {
        throw verdicts.refuse(
            line.number(),
            "is quoted CSV, and " + value + " would keep its doubled quotes",
            remedy());
      }
    }
  }

  /** A few values in quotes may be titles or speech, but not a whole column of them. */
  private void refuseQuotedColumn(List<Line> lines, List<Optional<CsvLine>> parsed, int column) {
    int first = -1;
    for (int index = lines.size() - 1; index >= 0; index--) {
      List<Cell> cells = parsed.get(index).map(CsvLine::cells).orElse(List.of());
      if (parsed.get(index).isEmpty()
          || cells.size() != serde.cells(lines.get(index).bytes()).size()) {
        return;
      }
      if (column < cells.size() && cells.get(column).isQuoted()) {
        first = index;
      } else if (column < cells.size() && !CellTally.spellsNull(cells.get(column).text())) {
        return;
      }
    }
    if (first >= 0) {
      throw verdicts.refuse(
          lines.get(first).number(),
          "is quoted CSV, and the quotes would spoil every value of column "
              + columns.get(column).name(),
          remedy());
    }
  }

  private String remedy() {
    return "declare " + CsvSerDe.clause(separator);
  }
}
