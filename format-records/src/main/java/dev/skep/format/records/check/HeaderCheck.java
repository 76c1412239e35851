package dev.skep.format.records.check;

import com.google.common.base.CharMatcher;
import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.Fit;
import dev.skep.format.records.serde.TabularSerDe;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Finds a line of column names that the table does not skip. */
final class HeaderCheck {
  /** How far down a header may lie under a title. */
  private static final int SEARCHED_LINES = 20;

  private static final CharMatcher WORD = CharMatcher.forPredicate(Character::isLetterOrDigit);

  private final TabularSerDe serde;
  private final List<Field> columns;
  private final List<String> names;
  private final int declaredLines;

  HeaderCheck(TabularSerDe serde, List<Field> columns, int declaredLines) {
    this.serde = serde;
    this.columns = columns;
    this.names = columns.stream().map(column -> simplify(column.name())).toList();
    this.declaredLines = declaredLines;
  }

  /** Whether the first line is a header that is safe to skip unasked. */
  boolean skipsFirstLine(Sample sample) {
    return declaredLines == 0
        && !sample.lines().isEmpty()
        && spellsNames(words(sample.lines().getFirst()))
        && !parses(sample.lines().getFirst());
  }

  /** Refuses any other header. */
  void run(Sample sample, Verdicts verdicts) {
    for (Line line : sample.header()) {
      if (reordersNames(words(line))) {
        verdicts.notice(
            "line "
                + line.number()
                + " names the columns in another order than the table's, which is the one that counts");
        return;
      }
      if (spellsNames(words(line))) {
        return;
      }
    }
    List<Line> lines = sample.lines();
    for (Line line : lines.subList(0, Math.min(lines.size(), SEARCHED_LINES))) {
      List<String> words = words(line);
      String skip = "set 'skip.header.line.count'='" + line.number() + "'";
      if (reordersNames(words)) {
        throw verdicts.refuse(
            line.number(),
            "names the columns in another order than the table's",
            "declare the columns in the file's order, and " + skip);
      }
      if (spellsNames(words)) {
        boolean first = line.equals(lines.getFirst()) && declaredLines == 0;
        throw verdicts.refuse(
            line.number(),
            first
                ? "spells the column names, and would be read as a row"
                : "spells the column names, under a title",
            skip);
      }
      if (isFullRow(line)) {
        return;
      }
    }
  }

  /** The file may have more columns than the table, or fewer, and may call a few differently. */
  private boolean spellsNames(List<String> words) {
    return hasNames(words) && !misplacesNames(words);
  }

  private boolean reordersNames(List<String> words) {
    return hasNames(words) && misplacesNames(words);
  }

  private boolean hasNames(List<String> words) {
    long found = names.stream().filter(name -> !name.isEmpty() && words.contains(name)).count();
    return found >= Math.min(2, names.size()) && 2 * found > Math.min(words.size(), names.size());
  }

  private boolean misplacesNames(List<String> words) {
    return IntStream.range(0, names.size())
        .anyMatch(
            column ->
                words.contains(names.get(column))
                    && (column >= words.size() || !words.get(column).equals(names.get(column))));
  }

  private boolean isFullRow(Line line) {
    List<Bytes> cells = serde.cells(line.bytes());
    return cells.size() >= columns.size()
        && !cells.get(columns.size() - 1).isEmpty()
        && parses(line);
  }

  private boolean parses(Line line) {
    List<Bytes> cells = serde.cells(line.bytes());
    BiFunction<Type, Bytes, Fit> fit = serde.cellTest();
    return IntStream.range(0, Math.min(cells.size(), columns.size()))
        .allMatch(column -> fit.apply(columns.get(column).type(), cells.get(column)) != Fit.NONE);
  }

  private List<String> words(Line line) {
    // Hive's own headers put the table's name and a dot first.
    return serde.cells(line.bytes()).stream()
        .map(Bytes::toString)
        .map(
            cell ->
                names.contains(simplify(cell))
                    ? simplify(cell)
                    : simplify(cell.substring(cell.indexOf('.') + 1)))
        .toList();
  }

  /** Makes {@code "Order ID"} and {@code order_id} the same. */
  static String simplify(String name) {
    return WORD.retainFrom(name).toLowerCase(Locale.ROOT);
  }
}
