package dev.skep.functions.mask;

import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Ints;
import dev.skep.core.value.Bytes;
import dev.skep.functions.declare.Call;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What stands in for each kind of character, digit and date field. {@link #KEEP} leaves it as it
 * is.
 */
record Mask(int upper, int lower, int digit, int other, int numeral, int day, int month, int year) {
  private static final int KEEP = -1;

  /** Which of so many characters or digits are masked. */
  @FunctionalInterface
  interface Selection {
    boolean includes(int index, int length);
  }

  /**
   * Reads the optional arguments from {@code first} on. One that is no usable constant has its
   * default.
   */
  static Mask of(Call call, int first) {
    int numeral = number(call, first + 4, 1);
    int day = number(call, first + 5, 1);
    int month = number(call, first + 6, 0);
    return new Mask(
        character(call, first, 'X'),
        character(call, first + 1, 'x'),
        character(call, first + 2, 'n'),
        character(call, first + 3, KEEP),
        numeral >= 0 && numeral <= 9 ? numeral : 1,
        day == KEEP || (day >= 1 && day <= 31) ? day : 1,
        month >= KEEP && month <= 11 ? month : 0,
        number(call, first + 7, 0));
  }

  private static int character(Call call, int position, int fallback) {
    return option(call, position) instanceof Bytes text && !text.isEmpty()
        ? text.toString().charAt(0)
        : number(call, position, fallback);
  }

  static int number(Call call, int position, int fallback) {
    return switch (option(call, position)) {
      case Number number when call.type(position).isIntegral() -> number.intValue();
      case Bytes text -> requireNonNullElse(Ints.tryParse(text.toString()), fallback);
      case null, default -> fallback;
    };
  }

  private static @Nullable Object option(Call call, int position) {
    return position < call.size() && call.isConstant(position) ? call.constant(position) : null;
  }

  String apply(String text, Selection selection) {
    char[] characters = text.toCharArray();
    for (int index = 0; index < characters.length; index++) {
      int replacement =
          switch (Character.getType(characters[index])) {
            case Character.UPPERCASE_LETTER -> upper;
            case Character.LOWERCASE_LETTER -> lower;
            case Character.DECIMAL_DIGIT_NUMBER -> digit;
            default -> other;
          };
      if (replacement != KEEP && selection.includes(index, characters.length)) {
        characters[index] = (char) replacement;
      }
    }
    return new String(characters);
  }

  /** The result wraps if it outgrows its type. */
  long apply(long number, Selection selection) {
    String digits = Long.toUnsignedString(Math.abs(number));
    long masked = 0;
    for (int index = 0; index < digits.length(); index++) {
      masked =
          10 * masked
              + (selection.includes(index, digits.length()) ? numeral : digits.charAt(index) - '0');
    }
    return number < 0 ? -masked : masked;
  }

  LocalDate apply(LocalDate date) {
    try {
      return LocalDate.of(
          year == KEEP ? date.getYear() : year,
          month == KEEP ? date.getMonthValue() : month + 1,
          day == KEEP ? date.getDayOfMonth() : day);
    } catch (DateTimeException e) {
      throw FUNCTION_FAILED.of("A masked date does not exist: " + e.getMessage()).causedBy(e);
    }
  }
}
