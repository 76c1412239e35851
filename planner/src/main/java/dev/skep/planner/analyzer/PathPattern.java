package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENTS;

import com.google.common.base.Splitter;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Span;
import dev.skep.core.value.StructValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of MATCHPATH, such as {@code A.B+.C*}. A repeated symbol takes every row that it can
 * and, unlike in a regular expression, gives none back.
 */
record PathPattern(List<Step> steps) {
  /** {@code symbol} is a position among the symbols. */
  record Step(int symbol, boolean optional, boolean repeated) {}

  static PathPattern parse(String text, List<String> symbols, Span place) {
    List<Step> steps = new ArrayList<>();
    for (String part : Splitter.on('.').trimResults().split(text.toLowerCase(Locale.ROOT))) {
      boolean optional = part.endsWith("*");
      boolean repeated = optional || part.endsWith("+");
      String name = repeated ? part.substring(0, part.length() - 1) : part;
      if (!symbols.contains(name)) {
        throw WRONG_ARGUMENTS
            .at(place, "the pattern's symbol '" + name + "' is not defined")
            .suggest(NearMiss.closest(name, symbols));
      }
      steps.add(new Step(symbols.indexOf(name), optional, repeated));
    }
    return new PathPattern(steps);
  }

  /**
   * For each match, its first row's columns and then all of its rows.
   *
   * @param partition structs of {@code width} columns, followed by whether each symbol holds
   */
  List<StructValue> matches(@Nullable List<?> partition, int width) {
    List<StructValue> marked =
        partition == null ? List.of() : partition.stream().map(StructValue.class::cast).toList();
    List<StructValue> rows =
        marked.stream().map(row -> new StructValue(row.fields().subList(0, width))).toList();
    List<StructValue> matches = new ArrayList<>();
    for (int start = 0; start < rows.size(); start++) {
      OptionalInt end = end(marked, start, width);
      if (end.isPresent()) {
        List<@Nullable Object> match = new ArrayList<>(rows.get(start).fields());
        match.add(rows.subList(start, end.getAsInt()));
        matches.add(new StructValue(match));
      }
    }
    return matches;
  }

  private OptionalInt end(List<StructValue> rows, int start, int width) {
    int next = start;
    for (Step step : steps) {
      int first = next;
      int limit = step.repeated() ? rows.size() : Math.min(first + 1, rows.size());
      while (next < limit && Boolean.TRUE.equals(rows.get(next).get(width + step.symbol()))) {
        next++;
      }
      if (next == first && !step.optional()) {
        return OptionalInt.empty();
      }
    }
    return OptionalInt.of(next);
  }
}
