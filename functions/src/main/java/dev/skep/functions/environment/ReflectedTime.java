package dev.skep.functions.environment;

import static java.time.ZoneOffset.UTC;

import java.time.LocalDateTime;

/** A date or timestamp as {@code reflect2} sees it: with the methods of Hive's classes for them. */
public record ReflectedTime(LocalDateTime time, String text) {
  public int getYear() {
    return time.getYear();
  }

  public int getMonth() {
    return time.getMonthValue();
  }

  public int getDay() {
    return time.getDayOfMonth();
  }

  public int getHours() {
    return time.getHour();
  }

  public int getMinutes() {
    return time.getMinute();
  }

  public int getSeconds() {
    return time.getSecond();
  }

  public int getNanos() {
    return time.getNano();
  }

  public long toEpochSecond() {
    return time.toEpochSecond(UTC);
  }

  public long toEpochMilli() {
    return time.toInstant(UTC).toEpochMilli();
  }

  @Override
  public String toString() {
    return text;
  }
}
