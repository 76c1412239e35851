package dev.skep.storage.calendar;

import com.google.common.collect.ImmutableMap;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TimeZone;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The time zone from which a writer moved its timestamps to UTC, as Hive does in Parquet and Avro.
 * Times are seconds since 1970. Any thread may use it.
 */
public final class WriterZone {
  public static final WriterZone UTC = new WriterZone(ZoneOffset.UTC, false);

  private static final String ZONE_KEY = "writer.time.zone";
  private static final String LEGACY_KEY = "writer.zone.conversion.legacy";

  private final ZoneId zone;
  private final boolean legacy;
  private final ZoneRules rules;
  private final TimeZone oldRules;

  /**
   * Describes a zone.
   *
   * @param legacy whether offsets are those of {@link TimeZone}, as before Hive 3.1. It knows no
   *     local mean time, and so differs before 1900.
   */
  public WriterZone(ZoneId zone, boolean legacy) {
    this.zone = zone;
    this.legacy = legacy;
    this.rules = zone.getRules();
    this.oldRules = TimeZone.getTimeZone(zone);
  }

  /** The zone that a file's metadata names, or else the assumed one. */
  public static WriterZone of(
      Function<String, @Nullable String> metadata, ZoneId assumedZone, boolean assumeLegacy) {
    String zone = metadata.apply(ZONE_KEY);
    String legacy = metadata.apply(LEGACY_KEY);
    return new WriterZone(
        zone == null ? assumedZone : ZoneId.of(zone, ZoneId.SHORT_IDS),
        legacy == null ? zone == null && assumeLegacy : Boolean.parseBoolean(legacy));
  }

  /** What a new file must say of its zone. */
  public Map<String, String> metadata() {
    return ImmutableMap.of(
        ZONE_KEY,
        zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId(),
        LEGACY_KEY,
        String.valueOf(legacy));
  }

  public boolean isLegacy() {
    return legacy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WriterZone that && zone.equals(that.zone) && legacy == that.legacy;
  }

  @Override
  public int hashCode() {
    return Objects.hash(zone, legacy);
  }

  public long toLocal(long utc) {
    if (legacy) {
      return utc + oldRules.getOffset(utc * 1000) / 1000;
    }
    return utc + rules.getOffset(Instant.ofEpochSecond(utc)).getTotalSeconds();
  }

  /** A time that the clocks skipped moves forward by the length of the gap, as in Hive. */
  public long toUtc(long local) {
    if (legacy) {
      Calendar calendar = new GregorianCalendar(oldRules, Locale.ROOT);
      calendar.clear();
      Calendar fields = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
      fields.setTimeInMillis(local * 1000);
      for (int field :
          new int[] {
            Calendar.ERA,
            Calendar.YEAR,
            Calendar.DAY_OF_YEAR,
            Calendar.HOUR_OF_DAY,
            Calendar.MINUTE,
            Calendar.SECOND
          }) {
        calendar.set(field, fields.get(field));
      }
      return calendar.getTimeInMillis() / 1000;
    }
    return rules.isFixedOffset()
        ? local - rules.getOffset(Instant.EPOCH).getTotalSeconds()
        : LocalDateTime.ofEpochSecond(local, 0, ZoneOffset.UTC).atZone(zone).toEpochSecond();
  }
}
