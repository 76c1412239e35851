package dev.skep.format.records.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line as a program that wrote quoted CSV would have meant it.
 *
 * @param isOpen whether the last cell's quote is still open at the end of the line
 */
record CsvLine(List<Cell> cells, boolean isOpen) {
  /** A cell's text, without any quotes around it. */
  record Cell(String text, boolean isQuoted) {}

  /** Empty where a quoted cell goes on past its closing quote, as it would not in CSV. */
  static Optional<CsvLine> parse(String line, String separator) {
    List<Cell> cells = new ArrayList<>();
    for (int from = 0; from <= line.length(); ) {
      boolean quoted = line.startsWith("\"", from);
      int end = quoted ? closingQuote(line, from + 1, separator) : line.indexOf(separator, from);
      if (end < 0) {
        cells.add(new Cell(line.substring(quoted ? from + 1 : from), quoted));
        return Optional.of(new CsvLine(cells, quoted));
      }
      cells.add(new Cell(line.substring(quoted ? from + 1 : from, end), quoted));
      if (quoted && !endsCell(line, ++end, separator)) {
        return Optional.empty();
      }
      from = end + separator.length();
    }
    return Optional.of(new CsvLine(cells, false));
  }

  private static int closingQuote(String line, int from, String separator) {
    for (int position = from; position < line.length(); position++) {
      boolean doubled = line.startsWith("\"\"", position);
      if (doubled
          || (line.startsWith("\\\"", position) && !endsCell(line, position + 2, separator))) {
        position++;
      } else if (line.charAt(position) == '"') {
        return position;
      }
    }
    return -1;
  }

  private static boolean endsCell(String line, int position, String separator) {
    return position == line.length() || line.startsWith(separator, position);
  }
}
