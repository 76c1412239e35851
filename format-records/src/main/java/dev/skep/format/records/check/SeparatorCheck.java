package dev.skep.format.records.check;

import com.google.common.base.Splitter;
import dev.skep.core.type.Field;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.TabularSerDe;
import dev.skep.storage.format.Layout;
import java.util.ArrayList;
import java.util.List;

/** Whether another separator than the table's is the file's. */
final class SeparatorCheck {
  private static final List<String> USUAL = List.of(",", "\t", ";", "|", "\1");

  private final TabularSerDe serde;
  private final int columns;
  private final List<String> candidates = new ArrayList<>();
  private final boolean hasNestedColumn;

  SeparatorCheck(TabularSerDe serde, Layout layout) {
    this.serde = serde;
    this.columns = layout.columns().size();
    this.hasNestedColumn =
        layout.columns().stream().map(Field::type).anyMatch(type -> type.isNested());
    // Hive uses only the first byte of a longer delimiter, which is seldom what its user meant.
    layout
        .property("field.delim")
        .filter(text -> !text.isEmpty() && !text.matches("-?\\d+"))
        .ifPresent(candidates::add);
    candidates.addAll(USUAL);
    candidates.removeIf(serde.separator()::equals);
  }

  void run(Sample sample, Verdicts verdicts) {
    List<Line> lines = sample.lines();
    if (columns < 2
        || lines.isEmpty()
        || settles(lines.getFirst())
        || lines.stream().allMatch(line -> serde.cells(line.bytes()).size() == columns)) {
      return;
    }
    boolean splitsNone = lines.stream().allMatch(line -> serde.cells(line.bytes()).size() == 1);
    // The items of a nested column have a separator of their own, which proves nothing.
    for (String candidate : splitsNone || !hasNestedColumn ? candidates : List.<String>of()) {
      List<Line> fitting = lines.stream().filter(line -> fits(line, candidate)).toList();
      // A title or a note does not save a file in which the table's separator never occurs.
      if (splitsNone ? 2 * fitting.size() > lines.size() : fitting.size() == lines.size()) {
        refuse(fitting.getFirst(), candidate, verdicts);
      }
    }
    if (splitsNone) {
      if (lines.stream().allMatch(line -> fits(line, " ")) && !serde.separator().equals(" ")) {
        refuse(lines.getFirst(), " ", verdicts);
      }
      noticeUnsplit(lines, verdicts);
    }
  }

  /** Whether one line already rules out every other separator, as it does in nearly all files. */
  private boolean settles(Line line) {
    return serde.cells(line.bytes()).size() > 1
        && candidates.stream().noneMatch(candidate -> fits(line, candidate));
  }

  private void refuse(Line line, String found, Verdicts verdicts) {
    throw verdicts.refuse(
        line.number(),
        "has "
            + Literals.quote(found)
            + " between its "
            + columns
            + " fields, not "
            + Literals.quote(serde.separator()),
        "declare " + serde.separatorClause(found));
  }

  /**
   * A file with other columns than the table's is no misfit, but no line of it may be split at all.
   */
  private void noticeUnsplit(List<Line> lines, Verdicts verdicts) {
    for (String candidate : candidates) {
      if (!hasNestedColumn
          && lines.size() > 1
          && lines.stream().allMatch(line -> line.text().contains(candidate))) {
        verdicts.notice(
            "no line has the separator "
                + Literals.quote(serde.separator())
                + " and every line has "
                + Literals.quote(candidate)
                + ", so only the first column has values. The table may need "
                + serde.separatorClause(candidate));
        return;
      }
    }
  }

  /**
   * Whether the line has exactly the table's columns, with or without quotes and a final separator.
   */
  private boolean fits(Line line, String separator) {
    String text = line.text();
    int surplus = text.endsWith(separator) ? 1 : 0;
    int plain = Splitter.on(separator).splitToList(text).size();
    int quoted = CsvLine.parse(text, separator).map(csv -> csv.cells().size()).orElse(plain);
    return plain == columns || quoted == columns || quoted == columns + surplus;
  }
}
