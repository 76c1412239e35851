package dev.skep.bench;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run of one peer. */
record Measurement(Duration elapsed, Duration processorTime, long peakBytes, List<Line> lines) {
  private static final String MARK = "#end of ";
  private static final String START_MARK = "#start";

  /** A statement whose row marks where {@link #sinceStart} begins. */
  static final String START = "SELECT '" + START_MARK + "'";

  /** A line of output, and when it came. */
  record Line(String text, Duration time, Duration processorTime) {}

  /** The rows of one query, and the time since the end of the one before. */
  record Answer(List<String> rows, Duration elapsed, Duration processorTime) {}

  /** A statement whose row marks where a query's rows end. */
  static String endOf(String query) {
    return "SELECT '" + MARK + query + "'";
  }

  /** The part from the row of {@link #START} to the last row. */
  Measurement sinceStart() {
    return after(lines.stream().map(Line::text).toList().indexOf(START_MARK));
  }

  /** The part in which the last so many rows were made. */
  Measurement lastRows(int count) {
    return after(lines.size() - count - 1);
  }

  private Measurement after(int index) {
    Line start = lines.get(index);
    List<Line> later =
        lines.stream()
            .skip(index + 1L)
            .map(
                line ->
                    new Line(
                        line.text(),
                        line.time().minus(start.time()),
                        line.processorTime().minus(start.processorTime())))
            .toList();
    return new Measurement(
        later.getLast().time(), later.getLast().processorTime(), peakBytes, later);
  }

  /** By the names given to {@link #endOf}. Rows after the last mark go under the empty name. */
  Map<String, Answer> answers() {
    Map<String, Answer> answers = new LinkedHashMap<>();
    List<String> rows = new ArrayList<>();
    Line start = new Line("", Duration.ZERO, Duration.ZERO);
    for (Line line : lines) {
      if (line.text().startsWith(MARK)) {
        answers.put(
            line.text().substring(MARK.length()),
            new Answer(
                rows,
                line.time().minus(start.time()),
                line.processorTime().minus(start.processorTime())));
        rows = new ArrayList<>();
        start = line;
      } else {
        rows.add(line.text());
      }
    }
    if (!rows.isEmpty()) {
      answers.put(
          "",
          new Answer(
              rows, elapsed.minus(start.time()), processorTime.minus(start.processorTime())));
    }
    return answers;
  }
}
