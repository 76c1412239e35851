package dev.skep.storage.calendar;

import java.time.LocalDate;

/**
 * The calendar of {@code java.util.Date}, which is Julian before 15 October 1582. Hive stores a
 * date as the day that has its year, month and day in that calendar, unless a file says that it is
 * proleptic. Days count from 1970.
 */
public final class HybridCalendar {
  /** From this day on, the two calendars agree. */
  public static final long FIRST_GREGORIAN_DAY = LocalDate.of(1582, 10, 15).toEpochDay();

  private static final long SECONDS_PER_DAY = 86_400;

  /** 1 March of the Julian year 0. Years that start in March end with their leap day. */
  private static final long JULIAN_ORIGIN = -719_470;

  private static final int DAYS_IN_FOUR_YEARS = 1461;

  private HybridCalendar() {}

  /**
   * The day with the same name in our calendar. A Julian leap day that it lacks becomes 1 March.
   */
  public static long toProleptic(long day) {
    if (day >= FIRST_GREGORIAN_DAY) {
      return day;
    }
    long quarters = 4 * (day - JULIAN_ORIGIN) + 3;
    long year = Math.floorDiv(quarters, DAYS_IN_FOUR_YEARS);
    return LocalDate.of((int) year, 3, 1).toEpochDay()
        + Math.floorMod(quarters, DAYS_IN_FOUR_YEARS) / 4;
  }

  /** The reverse. The ten days that October 1582 skipped become the ten after them. */
  public static long toHybrid(long day) {
    if (day >= FIRST_GREGORIAN_DAY) {
      return day;
    }
    LocalDate date = LocalDate.ofEpochDay(day);
    int year = date.getYear() - (date.getMonthValue() < 3 ? 1 : 0);
    return JULIAN_ORIGIN
        + Math.floorDiv((long) DAYS_IN_FOUR_YEARS * year, 4)
        + day
        - LocalDate.of(year, 3, 1).toEpochDay();
  }

  public static long secondsToProleptic(long seconds) {
    long day = Math.floorDiv(seconds, SECONDS_PER_DAY);
    return seconds + (toProleptic(day) - day) * SECONDS_PER_DAY;
  }

  public static long secondsToHybrid(long seconds) {
    long day = Math.floorDiv(seconds, SECONDS_PER_DAY);
    return seconds + (toHybrid(day) - day) * SECONDS_PER_DAY;
  }
}
