package dev.skep.format.records.check;

import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.Fit;
import dev.skep.format.records.serde.TabularSerDe;
import dev.skep.storage.format.Layout;
import java.util.List;
import java.util.function.BiFunction;

/** Judges a file of cells between separators. Causes come before the symptoms that they bring. */
final class TabularCheck {
  private final TabularSerDe serde;
  private final Layout layout;
  private final List<Field> columns;
  private final List<Integer> wanted;
  private final Verdicts verdicts;

  TabularCheck(TabularSerDe serde, Layout layout, List<Integer> wanted, Verdicts verdicts) {
    this.serde = serde;
    this.layout = layout;
    this.columns = layout.columns();
    this.wanted = wanted;
    this.verdicts = verdicts;
  }

  /** Gives the number of lines to skip. */
  int run(Sample whole, int declaredHeaderLines) {
    new SeparatorCheck(serde, layout).run(whole, verdicts);
    HeaderCheck headers = new HeaderCheck(serde, columns, declaredHeaderLines);
    Sample sample = whole;
    int headerLines = declaredHeaderLines;
    if (headers.skipsFirstLine(whole)) {
      sample = whole.withoutFirstLine();
      headerLines = whole.lines().getFirst().number();
      verdicts.notice(
          "line "
              + headerLines
              + " spells the column names and is skipped. Hive needs 'skip.header.line.count'='"
              + headerLines
              + "' for that");
    }
    headers.run(sample, verdicts);
    new QuoteCheck(serde, columns, wanted, verdicts).run(sample);
    judgeValues(sample);
    noticeBlankRows(sample);
    return headerLines;
  }

  private void judgeValues(Sample sample) {
    List<Integer> typed =
        wanted.stream().filter(column -> !columns.get(column).type().isText()).toList();
    BiFunction<Type, Bytes, Fit> fit = serde.cellTest();
    if (typed.isEmpty() || sample.lines().stream().allMatch(line -> allFit(line, typed, fit))) {
      return;
    }
    CellTally tally = new CellTally();
    String nullText = layout.property("serialization.null.format").orElse("");
    for (Line line : sample.lines()) {
      List<Bytes> cells = serde.cells(line.bytes());
      for (int column : typed) {
        String text = column < cells.size() ? cells.get(column).toString() : nullText;
        if (!text.equals(nullText)) {
          Field field = columns.get(column);
          tally.add(line.number(), field, text, fit.apply(field.type(), cells.get(column)));
        }
      }
    }
    tally.judge(sample, true, verdicts);
  }

  private boolean allFit(Line line, List<Integer> typed, BiFunction<Type, Bytes, Fit> fit) {
    List<Bytes> cells = serde.cells(line.bytes());
    for (int column : typed) {
      if (column < cells.size()
          && fit.apply(columns.get(column).type(), cells.get(column)) != Fit.WHOLE) {
        return false;
      }
    }
    return true;
  }

  /** Spreadsheets save an empty row as its separators. In a narrow table that is as likely data. */
  private void noticeBlankRows(Sample sample) {
    if (columns.size() < 3) {
      return;
    }
    String separator = serde.separator();
    List<Line> blank =
        sample.lines().stream()
            .filter(line -> !Character.isLetterOrDigit(line.bytes().byteAt(0)))
            .filter(line -> line.text().replace(separator, "").isBlank())
            .toList();
    if (!blank.isEmpty()) {
      verdicts.noticeCount(
          sample,
          blank.size(),
          "row has no value at all",
          "rows have no value at all",
          "line " + blank.getFirst().number());
    }
  }
}
