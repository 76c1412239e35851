package dev.skep.storage.format;

import dev.skep.core.value.Values;
import java.util.List;

/**
 * A comparison of a stored column with constants, by which a format may skip parts of a file.
 *
 * @param column the position among the table's stored columns
 * @param values of exactly the column's type: any number for IN, none for a test of NULL, else one
 */
public record ColumnPredicate(int column, Comparison comparison, List<Object> values) {
  /** How the column is compared. Equality is IN with one value. */
  public enum Comparison {
    IN,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    IS_NULL,
    IS_NOT_NULL
  }

  public ColumnPredicate {
    values = List.copyOf(values);
  }

  /** Whether some value from {@code min} to {@code max}, which are of the column's type, passes. */
  public boolean mayMatch(Object min, Object max) {
    return switch (comparison) {
      case IN ->
          values.stream()
              .anyMatch(
                  value -> Values.compare(min, value) <= 0 && Values.compare(value, max) <= 0);
      case LESS -> Values.compare(min, values.getFirst()) < 0;
      case LESS_OR_EQUAL -> Values.compare(min, values.getFirst()) <= 0;
      case GREATER -> Values.compare(max, values.getFirst()) > 0;
      case GREATER_OR_EQUAL -> Values.compare(max, values.getFirst()) >= 0;
      case IS_NULL -> false;
      case IS_NOT_NULL -> true;
    };
  }
}
