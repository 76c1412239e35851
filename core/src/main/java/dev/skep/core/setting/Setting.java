package dev.skep.core.setting;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Longs;
import dev.skep.core.error.ErrorCode;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A setting that Skep honours, declared as a {@code static final} constant beside the code that
 * reads it. Validation in {@code SET}, its listing and the docs all come from the declaration.
 *
 * @param olderKeys earlier names of the same setting
 * @param defaultText the default as {@code SET} shows it
 * @param parser reads a value; its {@link IllegalArgumentException} says what was expected
 */
public record Setting<T>(
    String key,
    List<String> olderKeys,
    String defaultText,
    Function<String, T> parser,
    String description) {
  private static final ErrorCode INVALID_SETTING =
      ErrorCode.semantic("INVALID_SETTING", "'SET %s=%s' failed: %s");

  public static <T> Setting<T> of(String key, String defaultText, Function<String, T> parser) {
    return new Setting<>(key, List.of(), defaultText, parser, "");
  }

  public static Setting<String> ofString(String key, String defaultValue) {
    return of(key, defaultValue, Function.identity());
  }

  /** As in Hadoop, a value that is neither "true" nor "false" means the default. */
  public static Setting<Boolean> ofBoolean(String key, boolean defaultValue) {
    String opposite = String.valueOf(!defaultValue);
    return of(
        key,
        String.valueOf(defaultValue),
        text -> text.strip().equalsIgnoreCase(opposite) != defaultValue);
  }

  public static Setting<Integer> ofInt(String key, int defaultValue) {
    return of(
        key,
        String.valueOf(defaultValue),
        text -> {
          long value = wholeNumber(text);
          checkArgument(value == (int) value, "it is too large");
          return (int) value;
        });
  }

  public static Setting<Long> ofLong(String key, long defaultValue) {
    return of(key, String.valueOf(defaultValue), Setting::wholeNumber);
  }

  /** A time such as {@code 30s}. As in Hive, a number with no unit has the setting's usual one. */
  public static Setting<Duration> ofDuration(String key, String defaultText, ChronoUnit usual) {
    return of(
        key,
        defaultText,
        text -> {
          String time = text.strip().toLowerCase(Locale.ROOT);
          checkArgument(
              time.matches("\\d{1,12} ?[a-z]*"),
              "it expects a time such as 500ms, 30s, 5min or 4h");
          ChronoUnit unit =
              switch (time.replaceAll("[^a-z]", "")) {
                case "" -> usual;
                case "ms", "msec", "msecs" -> ChronoUnit.MILLIS;
                case "s", "sec", "secs", "second", "seconds" -> ChronoUnit.SECONDS;
                case "m", "min", "mins", "minute", "minutes" -> ChronoUnit.MINUTES;
                case "h", "hour", "hours" -> ChronoUnit.HOURS;
                case "d", "day", "days" -> ChronoUnit.DAYS;
                default ->
                    throw new IllegalArgumentException("it expects the unit ms, s, min, h or d");
              };
          return Duration.of(wholeNumber(time.replaceAll("\\D", "")), unit);
        });
  }

  /** The value is the name of one of the constants, in any letter case. */
  public static <E extends Enum<E>> Setting<E> ofEnum(String key, E defaultValue) {
    List<E> constants = List.of(defaultValue.getDeclaringClass().getEnumConstants());
    return of(
        key,
        defaultValue.name(),
        text ->
            constants.stream()
                .filter(constant -> constant.name().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it expects one of " + constants)));
  }

  public Setting<T> alsoCalled(String... keys) {
    return new Setting<>(key, List.of(keys), defaultText, parser, description);
  }

  /** Accepts only values that pass the test. The expectation reads like "at least 1". */
  public Setting<T> requiring(Predicate<T> test, String expectation) {
    return new Setting<>(
        key,
        olderKeys,
        defaultText,
        text -> {
          T value = parser.apply(text);
          checkArgument(test.test(value), "it expects %s", expectation);
          return value;
        },
        description);
  }

  public Setting<T> doc(String text) {
    return new Setting<>(key, olderKeys, defaultText, parser, text);
  }

  /** The value that the text stands for; fails in the user's terms where it stands for none. */
  public T parse(String text) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw INVALID_SETTING.of(key, text, String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  private static long wholeNumber(String text) {
    Long value = Longs.tryParse(text.strip());
    if (value == null) {
      throw new IllegalArgumentException("it expects a whole number");
    }
    return value;
  }
}
