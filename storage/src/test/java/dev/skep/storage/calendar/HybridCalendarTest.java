package dev.skep.storage.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class HybridCalendarTest {
  private static final long MILLIS_PER_DAY = 86_400_000;

  @Test
  void agreesWithTheJdksHybridCalendar() {
    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"), Locale.ROOT);
    for (long day = LocalDate.of(1, 1, 3).toEpochDay();
        day < HybridCalendar.FIRST_GREGORIAN_DAY + 100;
        day += 3) {
      calendar.setTimeInMillis(day * MILLIS_PER_DAY);
      int dayOfMonth = calendar.get(Calendar.DAY_OF_MONTH);
      LocalDate named =
          LocalDate.of(calendar.get(Calendar.YEAR), calendar.get(Calendar.MONTH) + 1, 1)
              .plusDays(dayOfMonth - 1);

      assertThat(HybridCalendar.toProleptic(day)).isEqualTo(named.toEpochDay());
      if (named.getDayOfMonth() == dayOfMonth) {
        assertThat(HybridCalendar.toHybrid(named.toEpochDay())).isEqualTo(day);
      }
    }
  }
}
