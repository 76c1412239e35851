package dev.skep.format.records.check;

import dev.skep.core.type.Field;
import dev.skep.format.records.serde.Fit;
import dev.skep.format.records.serde.Literals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the cells that are no values of their columns' types, and judges by the count. */
final class CellTally {
  private final Map<Field, Integer> counted = new HashMap<>();
  private final Map<Field, Integer> failed = new HashMap<>();
  private final List<Misfit> misfits = new ArrayList<>();
  private int firstLineWithValue = Integer.MAX_VALUE;

  private record Misfit(int line, Field column, String text) {
    String describe() {
      return Literals.excerpt(text) + " in column " + column.name() + " of type " + column.type();
    }
  }

  /** Whether the text is one of the ways in which programs write NULL. */
  static boolean spellsNull(String text) {
    return text.isBlank() || text.equals("\\N") || text.equalsIgnoreCase("null");
  }

  void add(int line, Field column, String text, Fit fit) {
    if (spellsNull(text)) {
      return;
    }
    counted.merge(column, 1, Integer::sum);
    if (fit == Fit.WHOLE) {
      firstLineWithValue = Math.min(firstLineWithValue, line);
    } else {
      failed.merge(column, fit == Fit.NONE ? 1 : 0, Integer::sum);
      misfits.add(new Misfit(line, column, text));
    }
  }

  /** Refuses a column whose values mostly do not parse, and gives notice of any others. */
  void judge(Sample sample, boolean delimited, Verdicts verdicts) {
    for (Misfit misfit : misfits) {
      int failures = failed.getOrDefault(misfit.column(), 0);
      // One stray value in a column that is otherwise empty is not most of it.
      if (2 * failures > counted.getOrDefault(misfit.column(), 0)
          && (failures > 1 || sample.lines().size() == 1)) {
        throw verdicts.refuse(
            misfit.line(),
            "has " + misfit.describe() + ", most of whose values do not parse",
            Remedies.forValue(misfit.column(), misfit.text(), delimited));
      }
    }
    if (!misfits.isEmpty()) {
      Misfit first = misfits.getFirst();
      boolean mayBeHeader = delimited && first.line() < firstLineWithValue;
      verdicts.noticeCount(
          sample,
          misfits.size(),
          "value does not parse",
          "values do not parse",
          "line "
              + first.line()
              + ", "
              + first.describe()
              + (mayBeHeader
                  ? ". If that line is a header, set 'skip.header.line.count'='"
                      + first.line()
                      + "'"
                  : ""));
    }
  }
}
