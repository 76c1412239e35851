package dev.skep.session.config;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Optional;

/** The session's time zone. */
public final class LocalTimeZone {
  private static final Setting<Optional<ZoneId>> SETTING =
      Setting.of("hive.local.time.zone", "LOCAL", LocalTimeZone::parse)
          .doc("The session's time zone. `LOCAL` is the process's, which follows `TZ`.");

  private LocalTimeZone() {}

  public static ZoneId of(Settings settings, ZoneId local) {
    return settings.get(SETTING).orElse(local);
  }

  private static Optional<ZoneId> parse(String text) {
    if (text.isBlank() || text.strip().equalsIgnoreCase("local")) {
      return Optional.empty();
    }
    try {
      // Hive allows one digit for the hours of an offset, which ZoneId does not.
      return Optional.of(
          ZoneId.of(text.strip().replaceFirst("([+-])(\\d:\\d\\d)$", "$10$2"), ZoneId.SHORT_IDS));
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(
          "it expects a time zone, such as Asia/Shanghai or GMT+08:00", e);
    }
  }
}
