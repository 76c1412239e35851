package dev.skep.bench;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.primitives.Doubles;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Compares what two programs printed, allowing for the order of rows and the form of numbers. */
final class Answers {
  /** Sums of doubles depend on the order of adding. */
  private static final double RELATIVE_ERROR = 1e-9;

  /**
   * Hive's quotients have at least this many digits after the point, where DuckDB gives a double.
   */
  private static final int ROUNDED_SCALE = 6;

  private static final Comparator<String> CELL_ORDER =
      Comparator.comparingDouble(
              (String cell) -> isNumber(cell) ? Double.parseDouble(cell) : Double.NaN)
          .thenComparing(cell -> isNumber(cell) ? "" : cell);

  private Answers() {}

  /** Describes the first difference, if there is one. */
  static Optional<String> difference(List<String> ours, List<String> theirs) {
    if (ours.size() != theirs.size()) {
      return differenceInSize(ours, theirs);
    }
    List<List<String>> left = sorted(ours);
    List<List<String>> right = sorted(theirs);
    for (int row = 0; row < left.size(); row++) {
      if (!agree(left.get(row), right.get(row))) {
        return Optional.of(left.get(row) + " against " + right.get(row));
      }
    }
    return Optional.empty();
  }

  static Optional<String> differenceInSize(List<String> ours, List<String> theirs) {
    return ours.size() == theirs.size()
        ? Optional.empty()
        : Optional.of(ours.size() + " rows against " + theirs.size());
  }

  private static List<List<String>> sorted(List<String> lines) {
    return lines.stream()
        .map(Splitter.on('\t')::splitToList)
        .sorted(Comparators.lexicographical(CELL_ORDER))
        .toList();
  }

  private static boolean agree(List<String> left, List<String> right) {
    boolean agree = left.size() == right.size();
    for (int index = 0; agree && index < left.size(); index++) {
      agree = agree(left.get(index), right.get(index));
    }
    return agree;
  }

  private static boolean agree(String left, String right) {
    if (left.equals(right) || !isNumber(left) || !isNumber(right)) {
      return left.equals(right);
    }
    BigDecimal first = new BigDecimal(left);
    BigDecimal second = new BigDecimal(right);
    double rounding =
        Math.pow(10, -Math.max(ROUNDED_SCALE, Math.min(first.scale(), second.scale())));
    return first.subtract(second).abs().doubleValue()
        <= Math.max(rounding, first.abs().doubleValue() * RELATIVE_ERROR);
  }

  private static boolean isNumber(String cell) {
    return !cell.isEmpty()
        && Character.isDigit(cell.charAt(cell.length() - 1))
        && !cell.contains("x")
        && Doubles.tryParse(cell) != null;
  }
}
