package dev.skep.functions.datetime;

import com.google.common.base.Suppliers;
import dev.skep.core.setting.HiveVersion;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.text.TimeParser;
import dev.skep.core.value.Bytes;
import dev.skep.functions.FunctionContext;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.ResolverStyle;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A Java date pattern, in the dialect that the settings choose. While they choose none it answers
 * as Hive 4 does, and gives a notice once it sees that Hive 3 would answer otherwise. One thread
 * uses it.
 */
public final class DatePattern {
  /** The values of {@link #FORMATTER}. */
  public enum Formatter {
    DATETIME,
    SIMPLE
  }

  public static final Setting<Formatter> FORMATTER =
      Setting.ofEnum("hive.datetime.formatter", Formatter.DATETIME)
          .doc(
              "Whose patterns date_format, from_unixtime and unix_timestamp take: those of Java's DateTimeFormatter, or of its lenient SimpleDateFormat, as in Hive 3.");
  private static final Setting<ResolverStyle> RESOLVER_STYLE =
      Setting.ofEnum("hive.datetime.formatter.resolver.style", ResolverStyle.SMART)
          .doc(
              "What the DATETIME formatter makes of a day that does not exist, such as 30 February.");

  private static final Bytes DEFAULT_PATTERN = Bytes.of("yyyy-MM-dd HH:mm:ss");

  /** Comparing doubles the work, so of the rows that have an answer only the first are compared. */
  private static final int ANSWERS_COMPARED = 1000;

  private final Bytes pattern;
  private final FunctionContext context;
  private final boolean legacy;
  private final boolean printsZone;
  private final @Nullable DigitTemplate template;
  private final Supplier<PatternDialect> dialect;
  private final Supplier<PatternDialect> hive3;
  private boolean comparing;
  private int compared;

  private DatePattern(
      Bytes pattern, FunctionContext context, Function<ResolverStyle, PatternDialect> modern) {
    Settings settings = context.settings();
    Optional<Formatter> chosen = settings.find(FORMATTER);
    ResolverStyle style = settings.get(RESOLVER_STYLE);
    this.pattern = pattern;
    this.context = context;
    this.printsZone = pattern.toString().contains("z");
    this.legacy =
        chosen
            .map(formatter -> formatter == Formatter.SIMPLE)
            .orElse(HiveVersion.isHive3(settings));
    this.template = style == ResolverStyle.STRICT ? null : DigitTemplate.compile(pattern);
    // Java's formatters are slow to load, and most queries need only the template.
    this.hive3 =
        Suppliers.memoize(
            () -> PatternDialect.Legacy.compile(pattern.toString(), context.timeZone()));
    this.dialect = legacy ? hive3 : Suppliers.memoize(() -> modern.apply(style));
    this.comparing = chosen.isEmpty() && !HiveVersion.isChosen(settings);
  }

  static DatePattern compile(Bytes pattern, FunctionContext context) {
    return new DatePattern(
        pattern,
        context,
        style -> PatternDialect.Modern.compile(pattern.toString(), style, context.timeZone()));
  }

  /** What serves where a call gives no pattern. */
  static DatePattern standard(FunctionContext context) {
    return new DatePattern(
        DEFAULT_PATTERN,
        context,
        style ->
            new PatternDialect.ModernDefault(
                PatternDialect.Modern.compile("uuuu-MM-dd HH:mm:ss", style, context.timeZone()),
                new TimeParser()));
  }

  /** Null where the pattern is invalid. */
  @Nullable Bytes format(ZonedDateTime time) {
    Bytes digits = template == null ? null : template.format(time.toLocalDateTime());
    if (digits != null) {
      return digits;
    }
    String text = answer(chosen -> chosen.format(time));
    return text == null
        ? null
        : Bytes.of(printsZone ? ZoneAbbreviations.restore(text, time) : text);
  }

  /** The seconds since 1970. Null where the text does not fit, or the pattern is invalid. */
  @Nullable Long parse(Bytes text) {
    LocalDateTime local = template == null ? null : template.parse(text);
    if (local == null) {
      return answer(chosen -> chosen.parse(text));
    }
    ZonedDateTime time = local.atZone(context.timeZone());
    return (legacy ? time.withLaterOffsetAtOverlap() : time).toEpochSecond();
  }

  private <T> @Nullable T answer(Function<PatternDialect, @Nullable T> question) {
    T answer = question.apply(dialect.get());
    if (comparing && (answer == null || compared < ANSWERS_COMPARED)) {
      compared += answer == null ? 0 : 1;
      if (!Objects.equals(answer, question.apply(hive3.get()))) {
        comparing = false;
        context
            .notices()
            .notice(
                "With the date pattern '"
                    + pattern
                    + "', Hive 3 gives another answer than Hive 4, whose answer this is. Choose with SET "
                    + HiveVersion.SETTING.key()
                    + "=3 or 4.");
      }
    }
    return answer;
  }

  @Override
  public String toString() {
    return pattern.toString();
  }
}
